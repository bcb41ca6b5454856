package shadeverse.e2e.page;

import shadeverse.tools.browser.SteppedClock;

/** A player, on one kind of device. */
interface Hands {
    enum Button {
        JUMP,
        WEB,
        DODGE,
        MELEE,
        SHOT,
        SWAP
    }

    void run();

    void press(Button button);

    void release(Button button);

    /** Turns the camera right by some tens of degrees. */
    void lookRight(SteppedClock clock);

    void pause();

    void resume();

    void letGoOfEverything();
}
