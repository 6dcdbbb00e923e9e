import type { Role } from '@gleaner/schema';

// All that Gleaner knows of how sites word their machinery. Words are in lower case, without `-` and `_`.

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

function byRole(lists: Partial<Record<Role, string>>): Map<string, Role> {
  return new Map(Object.entries(lists).flatMap(([role, list]) => [...words(list)].map((word) => [word, role as Role])));
}

export const normalized = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');

/** Parameters whose value says what to do with a page. */
export const COMMAND_NAMES = words('a act action cmd do format func mode op output sa task tmpl view');

/** Those of them whose value is a command even if it is not a known one. */
export const ACTION_NAMES = words('action do');

/** Commands that only show a page, however a site words them. */
export const READING =
  words(`article browse category content detail details display download file get home item list main
  news page post product read show shownews showpost showthread showtopic story thread topic view viewarticle viewpage
  viewthread viewtopic`);

/** Folders and scripts of a back office or an API. Nothing in them is content. */
export const BACK_OFFICE = words('api.php load.php rest.php wp-admin wp-cron.php wp-json xmlrpc.php');

/** As a command, or as a part of a path. */
export const COMMANDS = byRole({
  revision: `annotate blame blobdiff changeset changesets commit commitdiff commits compare comparison diff diffs fdiff
    filelog finfo history log pagehistory patch recall rev revision revisions shortlog vdiff versions whistory wdiff
    viewpreviousversions diffpagesbyversion`,
  form: `account cart checkout delete edit editpage forgotpassword login lostpassword newreply newthread posting preferences prefs
    quote register reply resendpwd sendpassword signin signup subscribe ucp upload wikiedit wplogin`,
  search: 'find fullsearch search searchresults',
  feed: 'atom feed opml rss rss2',
  view: `amp blobplain embed export exportraw exportxhtml plain print printable printpage printthread printview raw rawfile
    showraw source viewsource`,
  tool: `activity admin backlink backlinks bookmarks branches brlist graph heads info media memberlist profile random
    recent recentchanges refs stats taglist timeline viewonline viewprofile whatlinkshere`,
});

/** As a command on a named page, these need no further evidence. */
export const SURE_COMMANDS = words(`annotate blame blobdiff blobplain commitdiff diff edit exportraw exportxhtml print
  printable printpage recall viewsource`);

/** In a path, these are the name of a program rather than of an article. */
export const PROGRAM_WORDS =
  words(`allrecentchanges blobdiff brlist commitdiff diffpagesbyversion editpage fdiff filelog
  finfo memberlist newreply newthread printthread rawfile recentchanges shortlog taglist ucp vdiff viewonline
  viewpreviousversions wdiff whatlinkshere whistory wikiedit wplogin`);

/** Parameters that tell by their name alone. */
export const SURE_NAMES = byRole({
  revision: 'diff oldid rev2',
  form: 'replytocom',
  view: 'printable printview',
});
export const LIKELY_NAMES = byRole({
  revision: 'rev revid revision revisionid',
  form: 'redirectto returnto returnurl',
  feed: 'feed',
  view: 'mobileaction print raw share skin uselang useskin',
});
export const WEAK_NAMES = byRole({
  revision: 'version',
  search: 'keyword keywords q query s search searchterm',
});

/** Parameters that arrange the same items in another way. */
export const ORDER_NAME =
  /^(?:sort\w*|order(?:by|_by|_?dir)?|direction|per_?page|page_?size|limit|(?:set_)?filter\w*|facet\w*|(?:min|max)_?price|price_?(?:min|max|range)|product_list_\w+|o|sk|sd)$/;

/** Before a name, in a path or as a parameter. */
export const LISTING_WORDS = words(`archive archives author authors cat categories category forumdisplay kategorie label
  labels productcategory producttag tag tagged tags viewforum`);

export const DATE_NAME = /^(?:m|y|\w*(?:date|day|week|month|year))$/;

/** A wiki's page names, before the colon. */
export const NAMESPACES = byRole({
  tool: 'special spezial spécial especial speciale speciaal specjalna служебная 特別 特殊',
  listing: 'category kategorie catégorie categoría categoria categorie kategoria категория',
});

/** Indexes of a whole wiki, which may be the only way to some of its pages. */
export const INDEX_PAGES = words('allpages categories');
/** A parameter that opens one folder of such an index, whichever page it is asked of. */
export const INDEX_FOLDER_NAMES = words('idx');

/** Beside a commit's hash, these show a repository as it once was. */
export const REPOSITORY_WORDS = words('artifact blob browse ci dir file info snapshot src tree vinfo');
/** Parameters that choose another branch or a tag of a repository. */
export const REF_NAMES = words('at branch h hb ref');
export const BRANCH = /^(?:HEAD|tip|trunk|main|master|refs\/heads\/.+)$/;

/** The command that a text begins with: `diff` in `diff_plain`. With `isName`, each of its parts must be one. */
export function commandIn(text: string, isName = false): string | undefined {
  const whole = normalized(text);
  if (COMMANDS.has(whole)) return whole;
  const parts = text.toLowerCase().split(/[-_]/);
  return (isName ? parts : parts.slice(0, 1)).every((part) => COMMANDS.has(part)) ? parts[0] : undefined;
}
