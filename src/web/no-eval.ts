// Zod otherwise tries `new Function`, which a content security policy reports. Its `config` would pull the whole
// library into the home page, so this sets the global that it reads as it loads.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
