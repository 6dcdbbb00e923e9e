// Tests never see the developer's own settings or proxy, and never reach a public address.
for (const name of Object.keys(process.env))
  if (/^GLEANER_|^(?:https?|no|all)_proxy$/i.test(name)) delete process.env[name];
process.env.GLEANER_ALLOW_PUBLIC = 'false';
