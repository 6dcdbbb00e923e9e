/** A login that did not work. Its message is a sentence for the user, and holds no secret. */
export class LoginFailure extends Error {
  constructor(
    message: string,
    /** `refused` if the site had the password. `passing` is a fault of the site or the network, which may go away. */
    readonly kind: 'refused' | 'impossible' | 'passing',
  ) {
    super(message);
  }
}

/** The form cannot be found or sent without its page's scripts. No password has been judged. */
export class NeedsBrowser extends Error {}
