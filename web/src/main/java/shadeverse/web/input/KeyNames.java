package shadeverse.web.input;

import org.jspecify.annotations.Nullable;

/** Which codes can be bound, and what is printed on them. A mouse button's code is "Mouse" and its number. */
final class KeyNames {
    private static final String TYPING = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final String DIGITS = "0123456789";

    /** Pairs of a code and its name on an American keyboard. */
    private static final String OTHERS =
            "|Space=Space|Tab=Tab|Backspace=Backspace|ShiftLeft=Shift|ShiftRight=Right Shift"
                    + "|ArrowUp=Up arrow|ArrowDown=Down arrow|ArrowLeft=Left arrow|ArrowRight=Right arrow"
                    + "|Home=Home|End=End|PageUp=Page Up|PageDown=Page Down|Insert=Insert|Delete=Delete"
                    + "|Backquote=`|Minus=-|Equal==|BracketLeft=[|BracketRight=]|Backslash=\\|Semicolon=;|Quote='|Comma=,"
                    + "|Period=.|Slash=/|IntlBackslash=<|IntlRo=Ro|IntlYen=¥"
                    + "|NumpadAdd=Num +|NumpadSubtract=Num -|NumpadMultiply=Num *|NumpadDivide=Num /|NumpadDecimal=Num ."
                    + "|Mouse0=Left click|Mouse1=Middle click|Mouse2=Right click|Mouse3=Mouse 4|Mouse4=Mouse 5|";

    private KeyNames() {}

    /** Null for a code that cannot be bound. */
    static @Nullable String of(String code) {
        String last = code.substring(Math.max(0, code.length() - 1));
        if ((code.equals("Key" + last) && TYPING.contains(last))
                || (code.equals("Digit" + last) && DIGITS.contains(last))) {
            return last;
        }
        if (code.equals("Numpad" + last) && DIGITS.contains(last)) {
            return "Num " + last;
        }
        int at = code.contains("=") ? -1 : OTHERS.indexOf("|" + code + "=");
        return at < 0 ? null : OTHERS.substring(at + code.length() + 2, OTHERS.indexOf('|', at + 1));
    }
}
