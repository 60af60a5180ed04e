import { Icon, type IconName } from './Icon';

interface Props {
  label: string;
  onPress: () => void;
  icon?: IconName;
  /** Shows the icon alone. */
  isBare?: boolean;
  isDisabled?: boolean;
  isPressed?: boolean;
  shortcut?: string;
  class?: string;
}

/** A disabled button keeps the focus, so that undoing the last move does not lose a keyboard's place. */
export function Button({ label, onPress, icon, isBare, isDisabled, isPressed, shortcut, class: variant = '' }: Props) {
  return (
    <button
      type="button"
      class={`button ${isBare ? 'bare' : ''} ${variant}`}
      aria-label={isBare ? label : undefined}
      title={shortcut ? `${label} (${shortcut})` : isBare ? label : undefined}
      aria-keyshortcuts={shortcut}
      aria-disabled={isDisabled}
      aria-pressed={isPressed}
      onClick={isDisabled ? undefined : onPress}
    >
      {icon && <Icon name={icon} />}
      {!isBare && <span>{label}</span>}
    </button>
  );
}
