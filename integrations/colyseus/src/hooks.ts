import type { Loose } from 'scathe';

/**
 * Wraps a method of one object, whether or not it has one, so that a room keeps its own hooks and needs no `super`.
 * The class's method is looked up at each call, since Colyseus's plugins replace it after the first room is built.
 */
export function wrap<Target extends object, Name extends keyof Target>(
  target: Target,
  name: Name,
  around: (own: () => Loose, ...args: Parameters<Extract<Target[Name], (...args: Loose) => Loose>>) => unknown,
): void {
  const ownProperty = Object.hasOwn(target, name) ? target[name] : undefined;
  target[name] = ((...args: Loose) =>
    around(() => (ownProperty ?? Object.getPrototypeOf(target)[name])?.apply(target, args), ...args)) as Loose;
}
