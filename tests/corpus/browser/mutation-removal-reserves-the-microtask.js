// @hosts chrome firefox
// Removing a child queues the notification even for an observer that ignores children.
const root = document.createElement('div');
const child = root.appendChild(document.createElement('p'));
new MutationObserver(() => console.log('observer')).observe(root, { attributes: true, subtree: true });
child.remove();
queueMicrotask(() => console.log('microtask'));
root.id = 'root';
