package shadeverse.sim.dialogue;

import shadeverse.sim.json.Json;

/** The kinds of text that dialogue holds. */
final class Spelling {
    private static final int LONGEST_ID = 40;

    private Spelling() {}

    /** An id becomes the name of a file, on any system. */
    static String id(Json json) {
        String id = json.name();
        if (id.length() > LONGEST_ID || id.charAt(0) == '-' || !madeOf(id, "abcdefghijklmnopqrstuvwxyz0123456789-")) {
            throw json.error("must be at most " + LONGEST_ID + " small letters, digits and inner hyphens");
        }
        return id;
    }

    static String colour(Json json) {
        String colour = json.name();
        if (colour.length() != 7 || colour.charAt(0) != '#' || !madeOf(colour.substring(1), "0123456789abcdefABCDEF")) {
            throw json.error("must be a colour such as #9b5cff");
        }
        return colour;
    }

    static String words(Json json, int longest) {
        String words = json.name().trim();
        if (words.isEmpty() || words.length() > longest) {
            throw json.error("must have from 1 to " + longest + " characters");
        }
        return words;
    }

    private static boolean madeOf(String text, String alphabet) {
        for (int i = 0; i < text.length(); i++) {
            if (alphabet.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
