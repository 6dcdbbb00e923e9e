/**
 * What each page is compressed against, so that a page alone pays little for the names of its fields and for common
 * words. Stored pages cannot be read without these exact bytes: another dictionary is another format.
 */
export const DICTIONARY = Buffer.from(
  [
    ' information following available different important application documentation configuration development',
    ' description environment management government community including provides required supported specified',
    ' between through because however example default function returns service system number people should would',
    ' before after about other which their there these where while using within without also only each first more',
    ' than then when will have has been were was not can be used to you your they it is that are from this with',
    ' such as well as part of the same as a value of a name for the on the by the at the and the to the in the ',
    '. If the . This is . For . In . It . The \\n\\nThe \\n\\n```\\n\\n### \\n\\n## \\n\\n- **\\n- [ |\\n| --- | --- |\\n| ',
    '\\n\\n![](https://.png).jpg).pdf).org/.com/.html#.html)](https://www.',
    '"chunks":[{"id":"","url":"","headings":["],"text":"',
    '{"url":"https://www.","depth":0,"parent":null,"outcome":"ok","reason":null,"status":200,"contentType":"text/html",',
    '"redirectsTo":null,"title":"","markdown":"# ","truncated":false,"metadata":{"author":null,"published":null,',
    '"language":null,"language":"en","description":null,"canonical":null},"contentHash":"","file":null,"attempts":1,',
    '"fetchedAt":"20Z","anchors":[{"at":0,"fragment":""},{"at":"}],"change":"added"}\n',
    '{"links":["http://index.html","https://"],"actions":[],"directives":[],"etag":"W/\\"\\"",',
    '"lastModified":" GMT","sourceHash":"","optionsHash":""}\n',
  ].join(''),
);
