import { anyOf, onlyOf } from './pattern.ts';

export const CHALLENGE_TITLE = onlyOf([
  'just a moment|one moment,? please|attention required|pardon our interruption|one more step|client challenge',
  '(?:robot|bot|human|browser|captcha) (?:check|verification|challenge|detected)|robot or human',
  'are you (?:a |an )?(?:robot|human|bot)|access to this page has been denied|sorry, you have been blocked',
  "ddos-guard|vercel security checkpoint|making sure you're not a bot|checking your browser",
  'nur einen moment|un instant|un momento|um momento|один момент|вы не робот|人机验证|しばらくお待ちください',
]);

export const CHALLENGE = anyOf([
  '(?:checking|verifying|validating) (?:your browser|if the site connection is secure)',
  "(?:verif(?:y|ying)|confirm|prove|mak(?:e|ing) sure|check(?:ing)?) (?:that )?you(?: are|'re) (?:a |an )?(?:human|real person|not a (?:ro)?bot)",
  'needs to review the security of your connection|enable javascript and cookies to continue',
  '(?:unusual|suspicious|automated) (?:traffic|activity|requests|queries) (?:from|coming from|on) your',
  '(?:complete|solve) the (?:security check|captcha|challenge)(?: below)? to (?:access|continue|proceed)',
  'press (?:&|and) hold (?:the button )?to confirm|made us think (?:that )?you (?:were|are) a bot',
  'security service to protect (?:itself|against)|incapsula incident id|please enable js and disable any ad blocker',
  'you are using automation tools|automated access (?:to this \\w+ )?(?:is|has been) (?:blocked|denied|detected)',
  'reference #\\d+\\.[\\da-f]+\\.\\d+|sucuri website firewall|the requested url was rejected\\. please consult',
  'dass sie (?:ein mensch|kein (?:roboter|bot)) sind|ihr browser wird (?:über|ge)prüft',
  "que vous (?:êtes (?:un )?humain|n'êtes pas un robot)|vérification de votre navigateur",
  'que (?:usted )?(?:eres|es) (?:un )?(?:ser )?humano|que no (?:eres|es) un robot|comprobando (?:tu|su) navegador',
  'você (?:é (?:um )?humano|não é um robô)|di (?:essere (?:un )?(?:essere )?umano|non essere un robot)',
  'dat (?:u|je) (?:een mens|geen robot) bent|że (?:jesteś człowiekiem|nie jesteś robotem)|robot olmadığınızı',
  'что вы (?:не робот|человек)|проверка (?:вашего )?браузера|запросы отправляли вы, а не робот',
  '人間であることを確認|ロボットではないこと|[您你]是(?:否是)?真人|[您你]不是机器人|完成(?:安全|人机)验证|사람인지 확인|로봇이 아[님닙]',
  'أنك (?:إنسان|لست (?:برنامج )?روبوت)',
]);
