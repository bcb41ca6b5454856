package shadeverse.game.talk;

import java.util.List;
import shadeverse.game.sound.Sound;
import shadeverse.sim.content.Content;
import shadeverse.sim.realm.Realm;
import shadeverse.view.Shot;

/** Speaks and captions lines. */
public final class Talk {
    public Talk(Sound sound, Content content, Realm realm) {}

    /** Runs the banter, in play. */
    public void frame(Shot shot, float seconds) {}

    /** Speaks and captions one line, at a time on the audio clock. */
    public void say(String lineId, double at) {}

    /** Loads the clips of these lines beforehand. */
    public void fetch(List<String> lineIds, Runnable done) {
        done.run();
    }

    /** Ends any line. */
    public void hush() {}
}
