package shadeverse.sim.move;

import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Verb;

/** A press swings at once. The release springs if the press was a tap, and lets go if it was a hold. */
final class WebButton {
    private final AnchorChoice anchors;
    private final Swing swing;
    private final Spring spring;

    WebButton(AnchorChoice anchors, Swing swing, Spring spring) {
        this.anchors = anchors;
        this.swing = swing;
        this.spring = spring;
    }

    void read(Step step) {
        HeroState hero = step.hero;
        boolean pressed = step.command.wasPressed(Button.WEB) && step.allows(Verb.WEB);
        // After a miss, a button that stays down catches the first anchor to come into reach.
        if (pressed || (hero.seekingAnchor && step.command.isDown(Button.WEB))) {
            hero.seekingAnchor = !anchors.choose();
            if (!hero.seekingAnchor) {
                swing.attach(step, anchors.anchor, anchors.heading);
            } else if (pressed) {
                step.report(Event.Kind.WEB_MISS, anchors.ideal, hero.velocity.len());
            }
        }
        if (!step.command.isDown(Button.WEB)) {
            hero.seekingAnchor = false;
            if (hero.stance == Stance.SWING && step.command.wasTapped(Button.WEB)) {
                spring.launch(step);
            } else if (hero.stance == Stance.SWING) {
                swing.letGo(step);
            }
        }
    }
}
