package shadeverse.game.talk;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.sound.Sound;
import shadeverse.sim.content.Content;
import shadeverse.sim.dialogue.Dialogue;
import shadeverse.sim.dialogue.Line;
import shadeverse.sim.realm.Realm;
import shadeverse.view.Shot;
import shadeverse.view.talk.Director;
import shadeverse.web.audio.Clips;
import shadeverse.web.audio.WebSpeakers;
import shadeverse.web.page.Dom;

/** Speaks and captions lines. The captions keep the time, and a clip joins its caption whenever it can. */
public final class Talk {
    private final Sound sound;
    private final Dialogue dialogue;
    private final Director director;
    private final Caption caption;

    /** Null where there is no audio. */
    private final @Nullable Clips clips;

    private @Nullable Line shown;
    private boolean sounding;

    public Talk(Sound sound, Content content, Realm realm) {
        this.sound = sound;
        dialogue = content.dialogue();
        HTMLElement speech = Dom.byId("speech");
        caption = new Caption(speech);
        WebSpeakers speakers = sound.speakers();
        clips = speakers == null ? null : new Clips(speakers, speech.getAttribute("data-clips"));
        // Each visit has its own order of talk.
        director = new Director(dialogue, realm.seed() + System.currentTimeMillis(), new Director.Wings() {
            @Override
            public void prepare(Line line) {
                if (clips != null && audible()) {
                    clips.fetch(line.id(), () -> {});
                }
            }

            @Override
            public boolean pending(Line line) {
                return clips != null && clips.pending(line.id());
            }
        });
    }

    /** Runs the banter, in play. */
    public void frame(Shot shot) {
        director.frame(shot);
        Line line = director.line();
        if (!Objects.equals(line, shown)) {
            show(line);
        }
        if (!audible()) {
            rest();
        } else if (line != null && !sounding && director.lineSeconds() < line.seconds()) {
            play(line, sound.now(), director.lineSeconds());
        }
    }

    /** Stops the voice while the game stands still. The caption stays, and the next frame takes up both. */
    public void rest() {
        if (clips != null && sounding) {
            clips.stop(sound.now());
            sound.soundtrack().duck(sound.now(), 0);
        }
        sounding = false;
    }

    /** Speaks one line at a time on the audio clock. A film draws its own captions. */
    public void say(String lineId, double at) {
        if (audible()) {
            play(dialogue.line(lineId), at, 0);
        }
    }

    /** Loads the clips of these lines beforehand. {@code done} runs whether or not they could be had. */
    public void fetch(List<String> lineIds, Runnable done) {
        int[] missing = {lineIds.size()};
        if (clips == null || lineIds.isEmpty()) {
            done.run();
            return;
        }
        for (String id : lineIds) {
            clips.fetch(id, () -> {
                if (--missing[0] == 0) {
                    done.run();
                }
            });
        }
    }

    /** Ends any line. */
    public void hush() {
        rest();
        director.hush();
        show(null);
    }

    private boolean audible() {
        return sound.running() && sound.voicesOn();
    }

    private void show(@Nullable Line line) {
        shown = line;
        sounding = false;
        caption.show(line);
    }

    private void play(Line line, double at, float from) {
        sounding = clips != null && clips.play(line.id(), at, from);
        if (sounding) {
            sound.soundtrack().duck(at, line.seconds() - from);
        }
    }
}
