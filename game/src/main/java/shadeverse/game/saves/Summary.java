package shadeverse.game.saves;

import shadeverse.web.storage.Shelf;

/** How the screen words a save. */
final class Summary {
    private static final int MINUTE = 60;
    private static final int HOUR = 60 * MINUTE;
    private static final int DAY = 24 * HOUR;

    private Summary() {}

    static String times(Slot slot, long now) {
        if (slot.refusal != null) {
            return "Left as it was found";
        }
        int minutes = (int) slot.played / MINUTE;
        String played = (minutes < 60 ? "" : minutes / 60 + " h ") + minutes % 60 + " min played · ";
        if (slot.unsaved()) {
            return played + "not saved";
        }
        if (slot.revision == Shelf.ABSENT) {
            return played + "nothing to save yet";
        }
        return played + (slot.recovered ? "previous copy, from " : "saved ") + ago(now - slot.saved);
    }

    private static String ago(long seconds) {
        if (seconds < MINUTE) {
            return "just now";
        }
        return (seconds < HOUR
                        ? seconds / MINUTE + " min"
                        : seconds < 2 * DAY ? seconds / HOUR + " h" : seconds / DAY + " days")
                + " ago";
    }
}
