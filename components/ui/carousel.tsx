'use client';

import { createContext, use, useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { Icon } from './icon';
import { useIsLoaded } from './use-is-loaded';

type CarouselState = {
  track: RefObject<HTMLUListElement | null>;
  isPlaying: boolean | null;
  setPlaying(playing: boolean): void;
};
const CarouselContext = createContext<CarouselState | null>(null);

function useCarousel() {
  const carousel = use(CarouselContext);
  if (!carousel) throw new Error('useCarousel must be used within a <Carousel />');
  return carousel;
}

/** Moves one slide, and loops at either end. */
function step(track: HTMLElement | null, direction: 1 | -1) {
  if (!track) return;
  const end = track.scrollWidth - track.clientWidth;
  const slideWidth = track.scrollWidth / track.children.length;
  const wraps = direction === 1 ? track.scrollLeft >= end - 2 : track.scrollLeft <= 2;
  track.scrollTo({ left: wraps ? (direction === 1 ? 0 : end) : track.scrollLeft + direction * slideWidth });
}

const allowsMotion = () => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** A row that scrolls by itself without script. With `autoplayMs` it also advances, except under the pointer or focus. */
export function Carousel({
  autoplayMs,
  className,
  children,
}: {
  autoplayMs?: number;
  className?: string;
  children: ReactNode;
}) {
  const track = useRef<HTMLUListElement>(null);
  const [choice, setPlaying] = useState<boolean | null>(null);
  const playsAtFirst = !useIsLoaded() || allowsMotion();
  const isPlaying = autoplayMs ? (choice ?? playsAtFirst) : null;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(
      () => track.current?.matches(':hover, :focus-within') || step(track.current, 1),
      autoplayMs,
    );
    return () => clearInterval(timer);
  }, [isPlaying, autoplayMs]);

  return (
    <CarouselContext value={{ track, isPlaying, setPlaying }}>
      <div className={className}>{children}</div>
    </CarouselContext>
  );
}

export function CarouselTrack({ className, children }: { className?: string; children: ReactNode }) {
  const { track, setPlaying } = useCarousel();
  return (
    <ul
      ref={track}
      // A finger cannot hover, so touching the row stops it.
      onTouchStart={() => setPlaying(false)}
      className={`relative flex snap-x snap-mandatory overflow-x-auto [scrollbar-width:none] *:shrink-0 *:snap-start motion-safe:scroll-smooth ${className}`}
    >
      {children}
    </ul>
  );
}

export function CarouselControls({ noun }: { noun: string }) {
  const { track, isPlaying, setPlaying } = useCarousel();
  return (
    <div className="flex noscript:hidden">
      {isPlaying !== null && (
        <button
          type="button"
          aria-label={isPlaying ? 'Pause' : 'Play'}
          onClick={() => setPlaying(!isPlaying)}
          className="icon-button"
        >
          <Icon name={isPlaying ? 'pause' : 'play'} />
        </button>
      )}
      <button
        type="button"
        aria-label={`Previous ${noun}`}
        onClick={() => step(track.current, -1)}
        className="icon-button max-sm:w-9"
      >
        <Icon name="chevron-left" />
      </button>
      <button
        type="button"
        aria-label={`Next ${noun}`}
        onClick={() => step(track.current, 1)}
        className="icon-button max-sm:w-9"
      >
        <Icon name="chevron-right" />
      </button>
    </div>
  );
}
