// The form that registers a bot. Its key is kept nowhere but in the page.
import { all, one } from '../dom.js';
import { ask, Refusal } from './ask.js';

const form = /** @type {HTMLFormElement} */ (one('#register form'));
const [submit, refusal, welcome, copy] = [one('button', form), one('#refusal'), one('#welcome'), one('#copy')];
let [key, unsaved] = ['', false];

/**
 * A registration whose answer is lost takes a name for good, with a key that nobody has. So the account is made under
 * a name that nobody wants, and then renamed, which is safe to repeat.
 * @param {FormDataEntryValue | null} name
 */
async function register(name) {
  const provisional = `new-${crypto.getRandomValues(new BigUint64Array(1))}`;
  key ||= (await ask('/v1/register', { name: provisional })).apiKey;
  return ask('/v1/me/rename', { name }, key);
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (submit.ariaDisabled === 'true') return;
  submit.ariaDisabled = 'true';
  refusal.textContent = '';
  unsaved = true;
  try {
    const bot = await register(new FormData(form).get('name'));
    one('#bot-name').textContent = bot.displayName;
    for (const place of all('#key, [data-key]')) place.textContent = key;
    // A second registration would wipe this key off the page.
    form.hidden = true;
    welcome.hidden = false;
    welcome.focus();
  } catch (error) {
    const refused = error instanceof Refusal;
    // The name may have been stored, and only this page has the key to it.
    unsaved = !refused && key !== '';
    refusal.textContent = refused
      ? `Not registered: ${error.message}.`
      : 'The node is busy or out of reach. Stay on this page, and press Register again to finish.';
  }
  submit.ariaDisabled = 'false';
});

// While the page holds the key, a link to another page opens in a new tab.
document.addEventListener('click', ({ target }) => {
  const link = target instanceof Element && target.closest('a');
  if (link && !link.hash && (unsaved || !welcome.hidden)) link.target = '_blank';
});

addEventListener('beforeunload', (event) => {
  if (unsaved) event.preventDefault();
});

document.addEventListener('copy', () => {
  if (getSelection()?.toString().includes(key)) unsaved = false;
});

copy.addEventListener('click', async () => {
  getSelection()?.selectAllChildren(one('#key'));
  try {
    await navigator.clipboard.writeText(key);
    copy.textContent = 'Copied';
    unsaved = false;
  } catch {
    // A page on plain HTTP has no clipboard.
    copy.textContent = 'Selected: now copy it';
  }
});
