// @hosts chrome firefox node
// An async arrow in a constructor borrows this, new.target, arguments and super, even before super() is called.
class Base { constructor(tag) { this.tag = tag; } hello() { return 'hello from ' + this.tag; } }
class Derived extends Base {
  constructor() {
    const early = async () => { await null; console.log(this.tag, new.target.name, arguments[0]); };
    early();
    super('derived');
    (async () => { await null; console.log(super.hello(), (() => this.tag)()); super.extra = 1; console.log(Object.keys(this).join()); })();
  }
}
new Derived('argument');
