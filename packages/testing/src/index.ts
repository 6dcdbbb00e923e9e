export { type Certificate, certificate, certificateBundle } from './certificates.ts';
export { Child, type ChildOptions, type Exit } from './child.ts';
export { cleanUp, keep, track } from './clean-up.ts';
export { GLEANER_PATH, runGleaner, startGleaner } from './command.ts';
export { buildDocx, type DocxBlock } from './documents/docx.ts';
export { buildZip } from './documents/office.ts';
export * from './documents/legacy-office.ts';
export * from './documents/open-formats.ts';
export { buildPdf, pdfLines, type PdfText } from './documents/pdf.ts';
export { buildXlsx, type XlsxCell } from './documents/xlsx.ts';
export { eventually } from './eventually.ts';
export { failingRoutes, SITE_FAILURES } from './failing-site.ts';
export {
  delayed,
  file,
  flatSite,
  type Handler,
  html,
  links,
  redirect,
  type Route,
  sequence,
  status,
} from './handlers.ts';
export { type HttpProxy, startHttpProxy } from './http-proxy.ts';
export { freePort } from './ports.ts';
export { prose } from './prose.ts';
export { type LocalRedis, startLocalRedis, startRedis, startRedisCluster, type TestRedis } from './redis.ts';
export { startS3, type TestS3 } from './s3.ts';
export { asked, newSite, ownHost, serve, serveFolder, type Site, type SiteOptions, type SiteRequest } from './site.ts';
export { startTcpProxy, type TcpProxy } from './tcp-proxy.ts';
export { temporaryFolder } from './temporary-folder.ts';
export { fleetVariables } from './variables.ts';
export { followGuide } from './guides.ts';
