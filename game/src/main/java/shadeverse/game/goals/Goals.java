package shadeverse.game.goals;

import shadeverse.game.screen.Notices;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.view.Shot;

/** Shows all that the rules have to show. It writes to the page only what has changed. */
public final class Goals {
    private final Counters counters = new Counters();
    private final Prompts prompts = new Prompts();
    private final Flash banner = new Flash("banner", 2.6f);
    private final Flash score = new Flash("score", 1.5f);
    private final RaceHud race = new RaceHud();
    private final Notices notices;

    public Goals(Notices notices) {
        this.notices = notices;
    }

    /** The shot is the one that has just been drawn. */
    public void frame(Shot shot) {
        Player viewer = shot.viewer;
        Referee referee = shot.referee;
        if (viewer == null || referee == null) {
            return;
        }
        banner.age(shot.frameSeconds);
        score.age(shot.frameSeconds);
        for (int i = 0; i < shot.notices.size(); i++) {
            hear(shot.notices.get(i), referee);
        }
        race.frame(shot, referee, viewer);
        counters.show(viewer.counters);
        prompts.show(viewer.bindings);
    }

    private void hear(Notice notice, Referee referee) {
        switch (notice.kind()) {
            case BANNER -> banner.queue(notice.text(), "");
            case SCORE -> score.show("+" + (long) notice.amount(), notice.text());
            case CUE -> race.cue(notice, referee, notice.player());
            case FAULT -> notices.explain("rules", notice.text());
            default -> {}
        }
    }
}
