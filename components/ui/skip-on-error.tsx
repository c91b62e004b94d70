'use client';

import { Component, type ReactNode } from 'react';

/** Leaves out a child that fails to render, rather than the page around it. Next's catchError would cost 2 kB. */
export class SkipOnError extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };
  static getDerivedStateFromError = () => ({ hasFailed: true });
  override render = () => !this.state.hasFailed && this.props.children;
}
