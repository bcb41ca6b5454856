package shadeverse.net.save;

import shadeverse.sim.progress.Progress;

/** One named save. It was created and saved at seconds since 1970, and has been played for a number of seconds. */
public record Save(String name, long created, long saved, int played, Progress progress) {
    public static final int LONGEST_NAME = 40;

    /** What is left of any text as a name: one line, trimmed and cut to length. It may be empty. */
    public static String tidy(String text) {
        StringBuilder name = new StringBuilder(text.trim());
        if (name.length() > LONGEST_NAME) {
            name.setLength(LONGEST_NAME - (Character.isHighSurrogate(name.charAt(LONGEST_NAME - 1)) ? 1 : 0));
        }
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < ' ') {
                name.setCharAt(i, ' ');
            }
        }
        return name.toString().trim();
    }
}
