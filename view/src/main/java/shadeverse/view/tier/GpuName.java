package shadeverse.view.tier;

import java.util.List;
import shadeverse.view.Quality;

/** What a browser calls its GPU. Only a name that is clearly weak or clearly strong leaves the middle tier. */
public record GpuName(String text) {
    private static final List<String> SOFTWARE =
            List.of("SwiftShader", "llvmpipe", "softpipe", "Basic Render", "Software");
    private static final List<String> WEAK = List.of("Mali-T", "Mali-G31", "PowerVR Rogue G", "V3D");
    private static final List<String> STRONG =
            List.of("RTX", "TITAN", "Radeon Pro", "Radeon PRO", "Arc(TM) A", "Arc(TM) B", "Apple M", "Apple GPU");

    /** Safari calls every GPU "Apple GPU", so {@code handheld} is what tells a phone from a Mac. */
    public Quality tier(boolean handheld) {
        if (hasAny(SOFTWARE) || weak()) {
            return Quality.LOW;
        }
        return strong() && !handheld ? Quality.HIGH : Quality.AUTO;
    }

    private boolean weak() {
        int adreno = numberAfter("Adreno (TM) ");
        int intel = numberAfter(" HD Graphics ");
        return hasAny(WEAK) || (adreno > 0 && adreno < 506) || (intel >= 2000 && intel <= 4000);
    }

    /** A Radeon whose name ends in "Graphics" is part of a processor. */
    private boolean strong() {
        boolean radeonCard = text.contains("Radeon") && text.contains(" RX ") && !text.contains("Graphics");
        return hasAny(STRONG) || radeonCard || numberAfter("GTX ") >= 960;
    }

    private boolean hasAny(List<String> words) {
        for (String word : words) {
            if (text.contains(word)) {
                return true;
            }
        }
        return false;
    }

    /** 0 if there is none. */
    private int numberAfter(String words) {
        int start = text.indexOf(words);
        int number = 0;
        for (int at = start + words.length(); start >= 0 && at < text.length(); at++) {
            char digit = text.charAt(at);
            if (digit < '0' || digit > '9') {
                break;
            }
            number = number * 10 + digit - '0';
        }
        return number;
    }
}
