package shadeverse.game.saves;

import java.util.List;
import shadeverse.net.save.Save;

/** Finds names that none of these saves has. */
record Names(List<Slot> slots) {
    /** The name, with a number if another save has it. */
    String unique(String wanted) {
        String name = wanted;
        for (int number = 2; taken(name); number++) {
            String suffix = " (" + number + ")";
            String padding = "-".repeat(suffix.length());
            name = Save.tidy(padding + wanted).substring(padding.length()) + suffix;
        }
        return name;
    }

    String numbered() {
        int number = 1;
        while (taken("Save " + number)) {
            number++;
        }
        return "Save " + number;
    }

    private boolean taken(String name) {
        for (Slot slot : slots) {
            if (slot.name.equals(name)) {
                return true;
            }
        }
        return false;
    }
}
