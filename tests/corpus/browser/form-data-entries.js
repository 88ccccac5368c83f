// @hosts chrome firefox
// What a form gives to FormData, and what its controls say of their validity.
document.body.innerHTML = `<form id="f"><input name="a" value="1"><input name="b" disabled><input type="checkbox" name="c"><input type="radio" name="d" checked>
  <select name="e" multiple><option selected>x<option selected>y</select><textarea name="t">text</textarea><button name="go" value="1"></button>
  <input id="mail" type="email" value="a@"><input id="age" type="number" min="1" max="5" value="7"><input id="code" pattern="[a-z]+" value="ab"></form>`;
const data = new FormData(f, f.go);
console.log(String(new URLSearchParams(data)), data.getAll('e').length, data.has('b'));
console.log(mail.validity.typeMismatch, age.validity.rangeOverflow, code.validity.valid);
code.setCustomValidity('no');
console.log(code.validity.customError, code.validationMessage, code.checkValidity());
