package shadeverse.tools.voices;

import java.util.List;
import java.util.Locale;
import shadeverse.sim.dialogue.Speaker;

/** A speech engine. It reads its text from a file, so no line is ever part of a command. */
enum Engine {
    RHVOICE("RHVoice-test", "rhvoice and rhvoice-english"),
    FLITE("flite", "flite");

    static final String TEXT = "line.txt";
    static final String SPEECH = "speech.wav";

    final String program;

    /** Debian's names. */
    final String packages;

    Engine(String program, String packages) {
        this.program = program;
        this.packages = packages;
    }

    static Engine of(Speaker speaker) {
        return switch (speaker.voice()) {
            case BDL, SLT, CLB, ALAN -> RHVOICE;
            case RMS, AWB, KAL16 -> FLITE;
        };
    }

    static String voiceOf(Speaker speaker) {
        return speaker.voice().name().toLowerCase(Locale.ROOT);
    }

    /** What makes it speak {@link #TEXT} into {@link #SPEECH}. */
    List<String> arguments(Speaker speaker) {
        String arguments = switch (this) {
            case RHVOICE ->
                "-p %s -t %d -r %d -q max -i %s -o %s"
                        .formatted(voiceOf(speaker), speaker.pitch(), speaker.pace(), TEXT, SPEECH);
            case FLITE ->
                "-voice %s --setf f0_shift=%s --setf duration_stretch=%s -f %s -o %s"
                        .formatted(voiceOf(speaker), speaker.pitch() / 100f, 100f / speaker.pace(), TEXT, SPEECH);
        };
        return List.of(arguments.split(" "));
    }
}
