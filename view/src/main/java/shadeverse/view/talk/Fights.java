package shadeverse.view.talk;

import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.content.Tool;
import shadeverse.sim.dialogue.Cue;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;

/** Looks and listens for the cues of one room's fights, and decides whether one is on. */
final class Fights {
    /** In metres. */
    private static final float NEAR = 30;

    private static final float BOSS_NEAR = 80;

    /** To swing past a roused patrol is no fight. To stay beside it this long is, and so is any blow. */
    private static final float LINGERING_SECONDS = 4;

    private static final float LULL_SECONDS = 3;
    private static final float LOW_HEALTH = 0.3f;

    final Fray fray;

    private final Situation situation;

    /** By hero. */
    private final int[] downedAt;

    private final boolean[] ailing;

    private @Nullable Robot boss;
    private double aloneAt;
    private double fightUntil;
    private double knockOutAt;
    private int knockOuts;

    Fights(Situation situation, Fray fray) {
        this.situation = situation;
        this.fray = fray;
        downedAt = new int[fray.heroes.size()];
        ailing = new boolean[fray.heroes.size()];
        aloneAt = situation.now;
    }

    void on(Event event, HeroState hero) {
        switch (event.kind()) {
            case NOTICE -> {
                Robot robot = fray.robots[event.source()];
                if (!robot.kind.isBoss() && within(robot, hero, NEAR)) {
                    situation.note(Cue.NOTICED, hero.id);
                }
            }
            case PHASE -> situation.note(Cue.PHASE, hero.id);
            case KNOCK_OUT -> {
                if (hero.position.dst2(event.x(), event.y(), event.z()) < NEAR * NEAR) {
                    situation.note(Cue.KNOCK_OUT, hero.id);
                    knockOutAt = situation.now;
                    knockOuts++;
                }
            }
            case DOWNED -> {
                downedAt[event.source()] = event.tick();
                situation.note(Cue.DOWN, event.source());
            }
            case GOT_UP -> {
                situation.drop(Cue.DOWN);
                if (event.tick() - downedAt[event.source()]
                        < 0.9f * fray.tuning.vitals().downTicks()) {
                    situation.note(Cue.HELPED_UP, event.source());
                }
            }
            default -> {
                if (event.ofHero() && event.source() == hero.id) {
                    onOwn(event);
                }
            }
        }
    }

    private void onOwn(Event event) {
        Cue cue = switch (event.kind()) {
            case HURT -> Cue.HURT;
            case SHOCK -> Cue.SHOCK;
            case SLAM -> Cue.SLAM;
            case CRASH -> Cue.SPIKE;
            case DODGE -> Cue.DODGE;
            case CLANK -> onBoss(event) ? Cue.GLANCE : null;
            case GUARD_BROKEN -> onBoss(event) ? Cue.OPENED : null;
            default -> null;
        };
        if (cue != null) {
            situation.note(cue, event.source());
        }
        if (event.kind() == Event.Kind.HIT || event.kind() == Event.Kind.CLANK || cue == Cue.HURT) {
            fightUntil = situation.now + LULL_SECONDS;
        }
    }

    private boolean onBoss(Event event) {
        return boss != null && boss.position.dst(event.x(), event.y(), event.z()) <= boss.kind.height();
    }

    void look(HeroState hero) {
        Robot roused = null;
        boolean robots = false;
        for (Robot robot : fray.robots) {
            if (robot.doing.engaged() && robot.kind.isBoss()) {
                roused = within(robot, hero, BOSS_NEAR) ? robot : roused;
            } else if (robot.doing.engaged() && within(robot, hero, NEAR)) {
                robots = true;
                situation.see(Cue.SHOT, robot.webbedTicks > 0 && robot.hitBy == hero.id);
            }
        }
        situation.see(Cue.ROBOTS, robots);
        lookAtBoss(roused);
        lookAtHealth();
        aloneAt = robots ? aloneAt : situation.now;
        if (roused != null || situation.now - aloneAt > LINGERING_SECONDS) {
            fightUntil = situation.now + LULL_SECONDS;
        }
        situation.fighting = situation.now < fightUntil;
        if (robots || roused != null) {
            situation.drop(Cue.WIN);
        } else {
            if (knockOuts > 1 && situation.now - knockOutAt < LULL_SECONDS && !situation.holds(Cue.BOSS_BEATEN)) {
                situation.note(Cue.WIN, hero.id);
            }
            knockOuts = situation.fighting ? knockOuts : 0;
        }
    }

    private void lookAtBoss(@Nullable Robot roused) {
        if (boss != null && boss.health <= 0) {
            knockOuts = 0;
            situation.note(Cue.BOSS_BEATEN, situation.player);
            situation.note(name(boss), situation.player, Situation.PRESSING_SECONDS);
            boss = null;
        } else if (boss != null && !boss.doing.engaged()) {
            boss = null;
        }
        if (roused == null || roused.health <= 0) {
            return;
        }
        if (boss == null) {
            situation.note(Cue.BOSS_MET, situation.player);
        }
        boss = roused;
        List<Tool> tools = roused.currentPhase().openedBy();
        situation.see(name(roused), true);
        situation.see(Cue.NEEDS_SHOT, roused.guarded() && tools.contains(Tool.SHOT));
        situation.see(Cue.NEEDS_SHOCK, roused.guarded() && tools.contains(Tool.SHOCK));
        situation.see(Cue.NEEDS_SWING, roused.guarded() && tools.contains(Tool.SWING));
        situation.see(Cue.NEEDS_SLAM, roused.guarded() && tools.contains(Tool.SLAM));
    }

    private void lookAtHealth() {
        for (int id = 0; id < fray.heroes.size(); id++) {
            float health = fray.heroes.get(id).fight.health;
            boolean low =
                    health > 0 && health <= LOW_HEALTH * fray.tuning.vitals().health();
            if (low != ailing[id]) {
                ailing[id] = low;
                situation.note(Cue.LOW_HEALTH, id, low ? Situation.PRESSING_SECONDS : 0);
            }
        }
    }

    private static Cue name(Robot boss) {
        return boss.kind.body() == RobotKind.Body.WARDEN ? Cue.WARDEN : Cue.CAPTAIN;
    }

    private static boolean within(Robot robot, HeroState hero, float metres) {
        return robot.position.dst2(hero.position) < metres * metres;
    }
}
