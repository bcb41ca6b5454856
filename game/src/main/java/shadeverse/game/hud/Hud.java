package shadeverse.game.hud;

import org.jspecify.annotations.Nullable;
import shadeverse.art.hero.Costume;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.content.Content;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.view.camera.Camera;
import shadeverse.web.page.Dom;

/** Keeps the page in step with the played hero. hud.css decides how it all looks. */
public final class Hud {
    /** More than a jump's height, so that the button does not blink at every hop. */
    private static final float DIVE_CLEARANCE = 5;

    private final Gauge health = new Gauge("health");
    private final Gauge hurt = new Gauge("hurt");
    private final Gauge boss = new Gauge("boss");
    private final Gauge phases = new Gauge("phases");
    private final Gauge hold = new Gauge("hold");
    private final Gauge dodge = new Gauge("dodge");
    private final Gauge[] edges = new Gauge[Warnings.MOST];
    private final Readout readout;
    private final Warnings warnings = new Warnings();
    private String hint = "";
    private boolean canDive;
    private Costume played = Costume.SHADOW;

    public Hud(Content content) {
        readout = new Readout(content.combat(), content.tuning().input().holdMillis() / 1000);
        for (int i = 0; i < edges.length; i++) {
            edges[i] = new Gauge("warning-" + i);
        }
    }

    public void stretchHolds(float times) {
        readout.stretchHolds(times);
    }

    public void dress(Costume costume) {
        if (costume != played) {
            played = costume;
            Dom.setBodyData("hero", played == Costume.SHADOW ? "shadow" : "ghost");
        }
    }

    /** The camera is the one that has just been drawn with. */
    public void update(HeroState hero, Combat combat, Camera camera, float seconds) {
        readout.read(hero, combat.fray.robots, seconds);
        health.show(readout.health);
        hurt.show(readout.hurt);
        hold.show(readout.hold);
        if (readout.hold >= 0) {
            hold.dress(readout.shock ? "shock" : "slam");
        }
        showBoss(readout.boss);
        warnings.find(hero, combat.fray.robots, combat.bolts.all, camera);
        for (int i = 0; i < edges.length; i++) {
            edges[i].show(warnings.bearings[i]);
        }
        showDodge(hero);
    }

    /** Shows the prompt in index.html that the rules name in {@code hero.hint}. */
    public void showHint(Referee referee, Player player) {
        String wanted = referee.text(player, "hint");
        if (!wanted.equals(hint)) {
            hint = wanted;
            Dom.setBodyData("hint", hint.isEmpty() ? "none" : hint);
        }
    }

    private void showBoss(@Nullable Robot robot) {
        boss.show(readout.bossHealth());
        if (robot != null) {
            boss.dress(Readout.opening(robot));
            phases.show(robot.kind.phases().size());
        }
    }

    /** One button dives where there is room to, and dodges in a fight. */
    private void showDodge(HeroState hero) {
        boolean airborne = switch (hero.stance) {
            case AIR, SWING, SPRING, GLIDE, FLY -> true;
            case GROUND, WALL, VAULT, SWIM, ATTACK, DODGE, DOWN -> false;
        };
        canDive = hero.stance == Stance.SWIM || (airborne && (canDive || hero.clearance > DIVE_CLEARANCE));
        boolean canDodge = readout.fighting && hero.stance != Stance.DOWN && hero.stance != Stance.WALL;
        if (canDive || canDodge) {
            dodge.dress(canDive ? "dive" : "dodge");
        }
        dodge.show(canDive || canDodge ? 0 : Readout.HIDDEN);
    }
}
