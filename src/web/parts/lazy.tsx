import { signal } from '@preact/signals';
import type { ComponentType, JSX, RenderableProps } from 'preact';

/** A component whose code is fetched when it is first shown. Its children stand in for it meanwhile. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  const show = (component: ComponentType<Props>): void => {
    loaded.value = component;
  };
  let isAsked = false;
  return (props: RenderableProps<Props>) => {
    if (!isAsked) load().then(show, () => show(Failed));
    isAsked = true;
    return loaded.value ? <loaded.value {...props} /> : [props.children, <div key="busy" aria-busy="true" hidden />];
  };
}

function Failed(): JSX.Element {
  return <p class="fault">This part of the page did not load. Check the connection, and reload the page.</p>;
}
