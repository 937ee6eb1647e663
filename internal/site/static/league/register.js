// The form that registers a bot. Its key is kept nowhere but in the page.
import { all, one } from '../dom.js';
import { ask, Refusal } from './ask.js';

const form = /** @type {HTMLFormElement} */ (one('#register form'));
const [submit, refusal, welcome, copy] = [one('button', form), one('#refusal'), one('#welcome'), one('#copy')];

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (submit.ariaDisabled === 'true') return;
  submit.ariaDisabled = 'true';
  refusal.textContent = '';
  try {
    const bot = await ask('/v1/register', { name: new FormData(form).get('name') });
    one('#bot-name').textContent = bot.displayName;
    for (const place of all('#key, [data-key]')) place.textContent = bot.apiKey;
    // A second registration would wipe this key off the page.
    form.hidden = true;
    welcome.hidden = false;
    welcome.focus();
  } catch (error) {
    const reason = error instanceof Refusal ? error.message : 'the node is busy or out of reach, so try again';
    refusal.textContent = `Not registered: ${reason}.`;
  }
  submit.ariaDisabled = 'false';
});

copy.addEventListener('click', async () => {
  const key = one('#key');
  getSelection()?.selectAllChildren(key);
  try {
    await navigator.clipboard.writeText(key.textContent);
    copy.textContent = 'Copied';
  } catch {
    // A page on plain HTTP has no clipboard.
    copy.textContent = 'Selected: now copy it';
  }
});
