package shadeverse.sim.rules;

/** A rule asked for something impossible. The referee names the rule, stops using it, and plays on. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    Fault(String problem) {
        super(problem);
    }
}
