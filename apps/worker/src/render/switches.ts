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

/** Chromium reads only the last such list, so this one repeats what matters here of Playwright's. */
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
  // These try to call home.
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
];

export const SWITCHES = [
  ...NO_NETWORK,
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
  '--disable-gpu',
  '--js-flags=--max-old-space-size=512',
];

/** Playwright turns these protections off for the sake of tests, which run pages that they trust. */
export const UNWANTED_DEFAULTS = [
  '--disable-popup-blocking',
  '--disable-ipc-flooding-protection',
  '--enable-unsafe-swiftshader',
];
