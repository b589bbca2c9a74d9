import type { Notice, NoticeKind } from './results.ts';

export interface TopicNotice {
  readonly kind: NoticeKind | 'caution';
  readonly topic: string;
  readonly bearsOn?: Notice['bearsOn'];
  say(): string;
}

/** What the rules have to say about one way for one faller to fall, once for each kind and topic. */
export class NoticeList {
  made: readonly TopicNotice[];

  constructor(earlier?: NoticeList) {
    this.made = earlier?.made ?? [];
  }

  readonly add = (kind: TopicNotice['kind'], topic: string, say: () => string, bearsOn?: Notice['bearsOn']): void => {
    const index = this.made.findIndex((notice) => notice.topic === topic && notice.kind === kind);
    const earlier = this.made[index];
    if (!earlier) this.made = [...this.made, { kind, topic, say, bearsOn }];
    else if (earlier.bearsOn && !(bearsOn?.every((each) => earlier.bearsOn?.includes(each)) ?? false))
      this.made = this.made.with(index, { ...earlier, bearsOn: bearsOn && [...earlier.bearsOn, ...bearsOn] });
  };

  addAll(notices: readonly TopicNotice[]): void {
    for (const { kind, topic, say, bearsOn } of notices) this.add(kind, topic, say, bearsOn);
  }
}
