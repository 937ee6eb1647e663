// The dialog of one task, such as a bet. Each task has its own, so one that waits for the wallet holds up no other.
import { element, setText } from './dom.js';

/** Ends a task whose dialog was closed at a question. */
export class Abandoned extends Error {}

/**
 * Makes a button that ignores the second half of a double click, which was aimed at whatever stood there before.
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} label
 * @param {() => void} press
 */
function button(attributes, label, press) {
  const made = element('button', { type: 'button', ...attributes }, ...label);
  made.onclick = (event) => event.detail > 1 || press();
  return made;
}

export class Dialog {
  #title = element('h2');
  #summary = element('div', { class: 'summary stack' });
  #steps = element('ol', { class: 'steps' });
  #notice = element('p', { class: 'notice', role: 'status', tabindex: '-1' });
  #choices = element('span', { class: 'choices row' });
  #close = button({ class: 'close' }, ['Close'], () => this.close());
  #root = element('dialog');
  /** Rejects the question that is open, if there is one. */
  #abandon = () => {};

  /**
   * @param {string} title
   * @param {string[]} warnings stay for as long as the dialog does
   */
  constructor(title, warnings) {
    const reminders = warnings.map((text) => element('p', { class: 'reminder' }, text));
    const buttons = element('div', { class: 'row' }, this.#choices, this.#close);
    const parts = [this.#title, ...reminders, this.#summary, this.#steps, this.#notice, buttons];
    this.#root.append(element('div', { class: 'card' }, ...parts));
    this.#root.onclose = () => {
      if (this.#root.open) return;
      this.#root.remove();
      this.#abandon();
    };
    this.show({ title });
    this.open();
  }

  get isOpen() {
    return this.#root.open;
  }

  open() {
    if (this.#root.open) return;
    document.body.append(this.#root);
    this.#root.showModal();
  }

  close() {
    this.#root.close();
  }

  /** @param {import('./plan.js').Plan} plan */
  show({ title = '', summary = [], steps = [] }) {
    /** @param {string} address */
    const contract = (address) =>
      element('small', { title: address }, `Contract ${address.slice(0, 8)}…${address.slice(-6)}`);
    this.#root.ariaLabel = title;
    this.#title.textContent = title;
    this.#summary.replaceChildren(...summary.map((line) => element('p', {}, line)));
    this.#steps.replaceChildren(...steps.map((step) => element('li', {}, step.label, contract(step.to))));
  }

  /**
   * @param {string} text
   * @param {'' | 'good' | 'bad' | 'warn'} [tone]
   */
  say(text, tone = '') {
    this.#notice.className = `notice ${tone}`;
    setText(this.#notice, text);
  }

  /**
   * @param {number} index
   * @param {'' | 'current' | 'done'} state
   */
  markStep(index, state) {
    this.#steps.children[index].className = state;
  }

  /**
   * Offers buttons, and returns the index of the one that is pressed. It throws Abandoned if the dialog is closed.
   * @param {(Node | string)[][]} labels
   * @returns {Promise<number>}
   */
  choose(...labels) {
    return new Promise((resolve, reject) => {
      this.#abandon = () => reject(new Abandoned());
      if (!this.isOpen) this.#abandon();
      const buttons = labels.map((label, index) =>
        button({ class: 'primary' }, label, () => {
          // The focus goes where a second Enter does nothing.
          this.#notice.focus();
          this.#choices.replaceChildren();
          resolve(index);
        }),
      );
      this.#choices.replaceChildren(...buttons);
      buttons[0].focus();
    });
  }
}
