const field = (label, attributes = '') => `<label>${label} <input ${attributes}></label>`;
const tick = (label, attributes = '') => `<label><input type="checkbox" ${attributes}> ${label}</label>`;

/** A correct page for each prompt with a probe. The behaviour is all in `script`, where `$` and `$$` find elements. */
export const BATTERY_PAGES = {
  'gym-memberships': {
    body: `<select aria-label="Billing"><option>Monthly<option>Yearly</select>
      <p>Off-peak $<b>20</b><p>Standard, Most popular $<b>35</b><p>Unlimited $<b>50</b>`,
    script: `onchange = ({ target }) => $$('b').forEach((price) => {
      price.textContent *= target.selectedIndex ? 10 : 0.1;
    });`,
  },
  'library-signup': {
    body: `<main>${field('Full name')}<p></p>${field('Email')}<p></p>${field('Password', 'type="password"')}<p></p>
      ${tick('I accept the borrowing rules')}<p></p><button>Join</button></main>`,
    script: `$('button').onclick = () => {
      const [name, email, password, rules] = $$('input');
      const errors = [
        !name.value && 'Enter your name',
        !email.value.includes('@') && 'Enter a valid email',
        password.value.length < 10 && 'Use at least 10 characters',
        !rules.checked && 'Accept the rules to join',
      ];
      $$('p').forEach((line, index) => (line.textContent = errors[index] || ''));
      if (!errors.some(Boolean)) $('main').textContent = 'Welcome to the library';
    };`,
  },
  'expense-claim': {
    body: `<ul><li>${field('Description')}${field('Amount', 'type="number"')}<button class="remove">Remove</button></ul>
      <button id="add">Add expense</button><p>Total: $0.00</p><button id="send" disabled>Submit claim</button><output></output>`,
    script: `const line = $('li').outerHTML;
      oninput = onclick = ({ target }) => {
        if (target.id === 'add') $('ul').insertAdjacentHTML('beforeend', line);
        if (target.className === 'remove') target.parentElement.remove();
        const total = $$('[type=number]').reduce((sum, { value }) => sum + Number(value), 0);
        $('p').textContent = 'Total: $' + total.toFixed(2) + (total > 500 ? ' Needs manager approval' : '');
        $('#send').disabled = $$('input').some(({ value }) => !value);
        $('output').textContent = target.id === 'send' ? 'Claim sent' : '';
      };`,
  },
  'bank-preferences': {
    body: `<fieldset>${tick('Large payments', 'checked')}${tick('Low balance', 'checked')}${tick('Weekly summary')}</fieldset>
      ${tick('Pause everything', 'id="pause"')}<button id="save">Save</button><button id="discard">Discard</button><p></p>`,
    script: `const say = (text) => {
        $('p').textContent = text;
        $('fieldset').disabled = $('#pause').checked;
      };
      onchange = () => say('Unsaved changes');
      $('#save').onclick = () => {
        for (const input of $$('input')) input.defaultChecked = input.checked;
        say('Preferences saved');
      };
      $('#discard').onclick = () => {
        for (const input of $$('input')) input.checked = input.defaultChecked;
        say('');
      };`,
  },
  donation: {
    body: `${['$10', '$25', '$50', 'Other']
      .map(
        (sum) =>
          `<label><input type="radio" name="sum" value="${sum}" ${sum === '$25' ? 'checked' : ''}>${sum}</label>`,
      )
      .join('')}${field('Amount', 'id="amount"')}${tick('Give every month', 'id="monthly"')}
      <button>Donate</button><p></p>`,
    script: `$('button').onclick = () => {
      const { value } = $('[name=sum]:checked');
      const sum = Number(value === 'Other' ? $('#amount').value : value.slice(1));
      $('p').textContent =
        sum >= 1 ? 'Thank you for giving $' + sum + ($('#monthly').checked ? ' a month' : '') : 'Enter at least $1';
    };`,
  },
  'parts-stock': {
    body: `<input placeholder="Search parts"><table><thead><tr><th>Part<th id="sort">Quantity<tbody>
      <tr><td>Brake pads<td>42<tr><td>Chain<td>7<tr><td>Inner tube<td>120<tr><td>Pedals<td>0<td>Out of stock
      <tr><td>Saddle<td>15</table><p hidden>No parts found</p>`,
    script: `const rows = $$('tbody tr');
      let direction = -1;
      $('#sort').onclick = () => {
        direction *= -1;
        $('tbody').append(...rows.sort((a, b) => direction * (a.cells[1].textContent - b.cells[1].textContent)));
      };
      oninput = ({ target }) => {
        for (const row of rows) row.hidden = !row.cells[0].textContent.includes(target.value);
        $('p').hidden = rows.some(({ hidden }) => !hidden);
      };`,
  },
  'archive-with-undo': {
    body: `<ul>${['Groceries', 'Trip ideas', 'Book club'].map((note) => `<li>${note} <button>Archive</button>`).join('')}</ul>
      <p hidden style="position: fixed; right: 0; bottom: 0">Note archived <button id="undo">Undo</button></p>`,
    script: `let note, timer;
      onclick = ({ target }) => {
        if (!target.matches('button')) return;
        note = target.closest('li') ?? note;
        note.hidden = target.id !== 'undo';
        $('p').hidden = !note.hidden;
        clearTimeout(timer);
        timer = setTimeout(() => ($('p').hidden = true), 6000);
      };`,
  },
  'document-actions': {
    body: `<p><span>Lease.pdf</span> <button aria-label="More actions" popovertarget="menu">…</button></p>
      <div id="menu" popover><button id="rename">Rename</button><button id="copy">Duplicate</button><hr><button id="delete">Delete</button></div>
      <dialog><form method="dialog">${field('New name', 'value="Lease.pdf"')}<button>Save</button></form></dialog>`,
    script: `$('#menu').onclick = () => $('#menu').hidePopover();
      $('#menu').onkeydown = ({ key, target }) => {
        const items = $$('#menu button');
        items[items.indexOf(target) + { ArrowDown: 1, ArrowUp: -1 }[key]]?.focus();
      };
      $('#copy').onclick = () => $('p').after('Copy of ' + $('span').textContent);
      $('#delete').onclick = () => $('p').remove();
      $('#rename').onclick = () => $('dialog').showModal();
      onsubmit = () => ($('span').textContent = $('input').value);`,
  },
  'course-sections': {
    body: `<div role="tablist">${['Overview', 'Schedule', 'Reviews'].map((name) => `<button role="tab">${name}</button>`).join('')}</div>
      <p>Learn to throw a bowl<p hidden>Tuesdays at 7 pm<p hidden>No reviews yet`,
    script: `$$('button').forEach((tab, index, tabs) => {
      tab.onclick = () => $$('p').forEach((part, its) => (part.hidden = its !== index));
      tab.onkeydown = ({ key }) => tabs[index + { ArrowRight: 1, ArrowLeft: -1 }[key]]?.focus();
    });`,
  },
  'ferry-questions': {
    body: `<details><summary>Can I bring a bike?</summary>Bikes travel free</details>
      <details><summary>Are dogs allowed?</summary>Dogs are welcome on deck</details>
      <details><summary>Can I change my ticket?</summary>Changes are free until noon</details>`,
    script: `for (const question of $$('details')) question.name = 'questions';`,
  },
};
