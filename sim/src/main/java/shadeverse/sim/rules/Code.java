package shadeverse.sim.rules;

/** An expression or a statement, ready to run. */
interface Code {
    double run(Scope scope);

    /** An expression that can stand before {@code =}. */
    interface Settable extends Code {
        void set(Scope scope, double value);
    }
}
