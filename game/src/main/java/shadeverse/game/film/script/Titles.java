package shadeverse.game.film.script;

import shadeverse.sim.Ramps;

/** What is laid over a shot: a card of words or the game's name, and fades through black. */
public final class Titles {
    private static final float ENTRANCE_SECONDS = 0.22f;

    private final float seconds;
    private String words = "";
    private boolean named;
    private float cardAt = Float.POSITIVE_INFINITY;
    private float fadeIn;
    private float fadeOut;
    private boolean black;

    Titles(double seconds) {
        this.seconds = (float) seconds;
    }

    /** Shows words from a time until the cut. */
    public Titles card(double at, String text) {
        cardAt = (float) at;
        words = text;
        return this;
    }

    /** Shows the mark and the game's name, with words under them. */
    public Titles endCard(double at, String text) {
        named = true;
        return card(at, text);
    }

    public Titles fadeIn(double length) {
        fadeIn = (float) length;
        return this;
    }

    public Titles fadeOut(double length) {
        fadeOut = (float) length;
        return this;
    }

    public Titles black() {
        black = true;
        return this;
    }

    public String words() {
        return words;
    }

    public boolean named() {
        return named;
    }

    /** How far the card has come in, from 0 to 1, at a time from the cut. */
    public float entrance(float at) {
        float left = at < cardAt ? 1 : 1 - Math.min(1, (at - cardAt) / ENTRANCE_SECONDS);
        return 1 - left * left * left;
    }

    /** How much of the picture is hidden, from 0 to 1. */
    public float darkness(float at) {
        float rising = at < fadeIn ? Ramps.smooth(fadeIn, 0, at) : 0;
        float falling = fadeOut > 0 ? Ramps.smooth(seconds - fadeOut, seconds, at) : 0;
        return black ? 1 : Math.max(rising, falling);
    }
}
