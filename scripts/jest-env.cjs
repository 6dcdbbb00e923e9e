// Tests never see the developer's own settings or proxy, and never reach a public address.
for (const name of Object.keys(process.env))
  if (/^GLEANER_|^(?:https?|no|all)_proxy$/i.test(name)) delete process.env[name];
process.env.GLEANER_ALLOW_PUBLIC = 'false';

// Nor a cloud's metadata service. A test of a role turns this on again, together with the address of its mock.
for (const name of Object.keys(process.env)) if (name.startsWith('AWS_')) delete process.env[name];
process.env.AWS_EC2_METADATA_DISABLED = 'true';
