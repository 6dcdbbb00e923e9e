// Lets tests import a Lua file as a string, as the bundler's text loader does.
module.exports = { process: (text) => ({ code: `export default ${JSON.stringify(text)};` }) };
