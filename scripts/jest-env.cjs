// Tests never see the developer's own settings, and never reach a public address.
for (const name of Object.keys(process.env)) if (name.startsWith('GLEANER_')) delete process.env[name];
process.env.GLEANER_ALLOW_PUBLIC = 'false';
