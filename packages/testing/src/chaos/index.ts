export { type FleetOptions, fleetSettings, type Processes, startProcesses } from './processes.ts';
export { drawRounds, type Report, runChaos, type Scenario } from './scenario.ts';
export { GrowingSite } from './growing-site.ts';
export { PlainApi } from './plain-api.ts';
export { Role } from './role.ts';
export { auditRecords } from './audit.ts';
export { Dice } from './dice.ts';
