// The words of links that act: English first, then German, French, Spanish, Portuguese, Italian, Dutch, the Nordic
// languages, Polish, Czech, Turkish, Indonesian, Russian, Ukrainian, Arabic, Japanese, Chinese and Korean.
// Case, accents and separators do not count, so `log-out` stands for "Log out" and `logOut` too.

const list = (words: string): string[] => words.trim().split(/\s+/);

/** These need no object, so they act even where nothing names one. */
export const LOG_OUT = list(`
  log-out log-off sign-out sign-off log-me-out end-session
  abmelden ausloggen abmeldung déconnexion déconnecter se-déconnecter me-déconnecter
  cerrar-sesión desconectar desconectarse salir sair terminar-sessão encerrar-sessão esci disconnetti disconnettiti
  uitloggen afmelden log-uit logga-ut logg-ut log-ud kirjaudu-ulos wyloguj wyloguj-się odhlásit odhlásit-se
  çıkış çıkış-yap oturumu-kapat keluar выйти выход вийти تسجيل-الخروج
  ログアウト サインアウト 登出 注销 退出 退出登录 로그아웃
`);

/** Verbs that mean a change whenever they are a command. */
export const CHANGES = list(`
  delete del remove destroy erase purge trash untrash undelete revert rollback undo restore
  lock unlock approve unapprove disapprove reject ban unban unblock suspend revoke unspam
  activate deactivate enable disable uninstall unpublish unarchive unpin unstar unflag unhide reopen toggle dismiss
  vote upvote downvote unvote unlike dislike unwatch unfollow unsubscribe unenrol unenroll
  mark-read mark-as-read mark-all-read mark-all-as-read mark-unread mark-as-unread mark-patrolled mark-spam mark-as-spam
  add-to-cart add-to-basket add-to-bag add-to-wishlist add-to-compare add-to-favorites add-to-favourites add-cart
  empty-cart clear-cart buy-now
  löschen loeschen entfernen zurücksetzen wiederherstellen sperren entsperren freigeben genehmigen ablehnen abstimmen
  abbestellen aktivieren deaktivieren stornieren in-den-warenkorb
  supprimer effacer retirer révoquer rétablir restaurer verrouiller déverrouiller approuver rejeter voter désabonner
  se-désabonner activer désactiver ajouter-au-panier
  eliminar borrar quitar revertir deshacer restaurar bloquear desbloquear aprobar rechazar votar activar desactivar
  darse-de-baja añadir-al-carrito agregar-al-carrito
  excluir apagar remover deletar reverter aprovar rejeitar ativar desativar adicionar-ao-carrinho
  elimina cancella rimuovi ripristina blocca sblocca approva rifiuta vota disiscriviti aggiungi-al-carrello
  verwijder verwijderen terugdraaien vergrendelen goedkeuren uitschrijven in-winkelwagen
  radera ta-bort slett slet poista usuń zablokuj zatwierdź głosuj dodaj-do-koszyka smazat odstranit
  sil kaldır onayla sepete-ekle hapus
  удалить откатить восстановить заблокировать одобрить голосовать отписаться в-корзину добавить-в-корзину видалити حذف
  削除 差し戻し 承認 投票 カートに入れる カートに追加 删除 刪除 移除 回退 锁定 批准 加入购物车 加入購物車 삭제 승인 장바구니-담기
`);

/** Verbs that are also nouns, or that as often name a form or a page: they need more evidence. */
export const MAY_CHANGE = list(`
  watch follow like star favorite favourite fave bookmark subscribe flag report spam block mute ignore hide pin sticky
  archive publish close resolve cancel confirm accept decline deny join leave enrol enroll assign claim thank rate mark
  add update change set save reset clear empty flush move merge clone duplicate send resend install upgrade protect
  unprotect patrol promote demote run start stop restart retry kill drop complete disconnect exit quit switch buy
  beobachten folgen abonnieren melden hinzufügen bestätigen schließen leeren
  suivre abonner annuler ajouter valider signaler vider seguir suscribirse cancelar añadir agregar confirmar vaciar
  adicionar segui annulla aggiungi conferma volgen annuleren toevoegen obserwuj anuluj dodaj
  следить подписаться отменить добавить ウォッチ フォロー 关注 收藏 取消 구독
`);

/** Commands that act though their verb elsewhere does not: a wiki locks a page when its editor opens. */
export const COMMANDS = list('edit recover watch follow like subscribe publish cancel accept reset save protect');

/** What stands beside a verb in a command, such as `deleteComment` or "Remove this item". */
export const OBJECTS = list(`
  do my me user customer member account profile admin session all this now up down from everywhere permanently
  item product cart basket wishlist post comment page topic thread message entry record row file attachment image
  issue ticket task order revision edit plugin theme cache link ajax
  konto beitrag kommentar seite artikel compte commentaire cuenta comentario conta commento する
`);

export const BASKETS = list(`
  cart basket bag wishlist product-compare warenkorb panier carrito carrinho carrello winkelwagen koszyk
`);

/** Folders in which a verb needs no id, since its object is the visitor's own. */
export const PERSONAL = list(`
  account accounts my my-account me user auth member members profile session notifications subscription newsletter
`);

/** Folders and subdomains whose pages are about what they name. */
export const MANUALS = list(`
  doc docs documentation manual manuals man reference ref api-reference api-docs apidocs javadoc developer developers
  guide guides tutorial tutorials learn howto help support faq kb glossary dictionary wiki blog news t questions
  tag tags category categories search function functions method methods command commands cli sql statements endpoints
  library sdk examples hilfe handbuch aide ayuda ajuda
`);

/** Parameters whose value says what to do. */
export const COMMAND_PARAMETERS = list(
  'action action2 do act op operation cmd command task sa _method aktion accion acao',
);
/** The same, but a manual may use them to choose a page. */
export const MODE_PARAMETERS = list('mode method func function event a submit');
/** Parameters whose value stands for the path. */
export const ROUTE_PARAMETERS = list('route r page p view controller module');
/** Commands that only read, whatever comes with them. */
export const READS = list('view show get list read display download export print search browse index history diff');

/** Scripts that create something as soon as they are opened: a draft, or a theme's first styles and menu. */
export const CREATING_SCRIPTS = ['/wp-admin/post-new.php', '/wp-admin/site-editor.php'];
