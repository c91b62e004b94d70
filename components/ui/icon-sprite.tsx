import * as lucide from 'lucide';

const ICONS = {
  'arrow-left': lucide.ArrowLeft,
  'arrow-right': lucide.ArrowRight,
  bell: lucide.Bell,
  building: lucide.Building2,
  camera: lucide.Camera,
  chat: lucide.MessageCircle,
  check: lucide.Check,
  'chevron-down': lucide.ChevronDown,
  'chevron-left': lucide.ChevronLeft,
  'chevron-right': lucide.ChevronRight,
  close: lucide.X,
  compass: lucide.Compass,
  ferry: lucide.Ship,
  filters: lucide.SlidersHorizontal,
  heart: lucide.Heart,
  info: lucide.Info,
  mail: lucide.Mail,
  map: lucide.Map,
  menu: lucide.Menu,
  minus: lucide.Minus,
  notepad: lucide.NotepadText,
  paperclip: lucide.Paperclip,
  pause: lucide.Pause,
  phone: lucide.Phone,
  pin: lucide.MapPin,
  play: lucide.Play,
  plus: lucide.Plus,
  refresh: lucide.RefreshCw,
  search: lucide.Search,
  send: lucide.SendHorizontal,
  team: lucide.Users,
  theme: lucide.Contrast,
};

export type IconName = keyof typeof ICONS;

function shapeMarkup([tag, attributes]: lucide.IconNode[number]) {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `<${tag} ${pairs.join(' ')}/>`;
}

const SYMBOLS = Object.entries(ICONS)
  .map(([name, shapes]) => `<symbol id="icon-${name}" viewBox="0 0 24 24">${shapes.map(shapeMarkup).join('')}</symbol>`)
  .join('');

/** One string for the whole page, so that an icon costs no script, no rendering and no repeated paths. */
export function IconSprite() {
  return <svg aria-hidden className="absolute size-0" dangerouslySetInnerHTML={{ __html: SYMBOLS }} />;
}
