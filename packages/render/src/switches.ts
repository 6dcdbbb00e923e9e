/**
 * Chromium cannot reach any network by itself, so a request that Gleaner does not intercept fails. Its only way out is
 * a proxy whose name, like every other name and address, does not resolve; and WebRTC may not go round that proxy.
 */
const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--proxy-server=http://no-network.invalid:1',
  '--proxy-bypass-list=<-loopback>',
  '--disable-quic',
  // Chromium and its headless shell each know one of these.
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];

const DISABLED_FEATURES = [
  // These change or break intercepted requests.
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  // Its frames would have processes of their own, whose requests are not intercepted.
  'IsolateSandboxedIframes',
  // These use multicast on the local network.
  'MediaRouter',
  'DialMediaRouteProvider',
  'WebRtcHideLocalIpsWithMdns',
  // These start processes or build an interface for every window, which costs more than a page does.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'GlobalMediaControls',
  'LensOverlay',
  'Translate',
  'PaintHolding',
  // With these, each page that a tab loads would get a new frame, or keep the last page alive.
  'RenderDocument',
  'BackForwardCache',
  'ProactivelySwapBrowsingInstance',
  // These try to call home.
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
];

export const SWITCHES = [
  ...NO_NETWORK,
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
  '--headless',
  '--remote-debugging-pipe',
  '--js-flags=--max-old-space-size=512',
  // Nothing starts but what pages need.
  '--no-startup-window',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-breakpad',
  '--disable-component-extensions-with-background-pages',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-extensions',
  '--disable-field-trial-config',
  '--disable-gpu',
  '--disable-sync',
  '--mute-audio',
  '--password-store=basic',
  '--use-mock-keychain',
  '--force-prefers-reduced-motion',
  '--hide-scrollbars',
  '--block-new-web-contents',
  // A container's /dev/shm is small.
  '--disable-dev-shm-usage',
  // Every page runs at full speed, though none is in front.
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--disable-hang-monitor',
];
