/** Anyone else has data or a link, which may need any part of the engine as soon as it is read. */
function isNewVisitor(): boolean {
  try {
    return location.hash === '' && localStorage.length === 0;
  } catch {
    return false;
  }
}

const isNew = isNewVisitor();
if (!isNew) await import('./work/whole-engine.ts');
await (await import('./start.tsx')).start(isNew);

export {};
