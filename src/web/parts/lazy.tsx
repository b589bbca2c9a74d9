import { signal } from '@preact/signals';
import type { ComponentType, JSX, RenderableProps } from 'preact';

/** A component whose code is fetched when it is first shown, which keeps it out of the first load. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => JSX.Element {
  const loaded = signal<ComponentType<Props>>(Loading);
  let isAsked = false;
  return (props) => {
    if (!isAsked) {
      isAsked = true;
      load()
        .catch(() => Failed)
        .then((component) => {
          loaded.value = component;
        });
    }
    const Loaded = loaded.value;
    return <Loaded {...props} />;
  };
}

/** Children stand in for the component meanwhile. */
function Loading({ children }: RenderableProps<object>): JSX.Element {
  return (
    <>
      {children}
      <div aria-busy="true" hidden />
    </>
  );
}

function Failed(): JSX.Element {
  return <p class="fault">This part of the page did not load. Check the connection, and reload the page.</p>;
}
