export { showAddress } from './address.ts';
export { Batcher } from './batcher.ts';
export { type Client, connect, NOTICES } from './connect.ts';
export { Connection } from './connection.ts';
export { refuseEviction, requireRoom } from './memory.ts';
export { defineScript, listOf, type LuaList, type Script } from './script.ts';
