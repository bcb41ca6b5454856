package shadeverse.sim.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.json.Json;

/** Compiles one line of a rule. */
final class Expressions {
    private static final int DEEPEST = 24;

    /** Loosest first. */
    private static final List<List<String>> OPERATORS = List.of(
            List.of("||"),
            List.of("&&"),
            List.of("==", "!=", "<", "<=", ">", ">="),
            List.of("+", "-"),
            List.of("*", "/", "%"));

    private final Rulebook book;
    private final Tokens tokens;
    private int depth;

    private interface Sum {
        double of(double left, double right);
    }

    private Expressions(Rulebook book, Json line) {
        this.book = book;
        tokens = new Tokens(line);
    }

    static Code value(Rulebook book, Json line) {
        Expressions reader = new Expressions(book, line);
        Code code = reader.choice();
        reader.tokens.expect("");
        return code;
    }

    static Code statement(Rulebook book, Json line) {
        Expressions reader = new Expressions(book, line);
        Code code = reader.assignment();
        reader.tokens.expect("");
        return code;
    }

    private Code assignment() {
        Code left = choice();
        if (!List.of("=", "+=", "-=").contains(tokens.peek())) {
            return left;
        }
        if (!(left instanceof Code.Settable target)) {
            throw tokens.error("sets something that can only be read");
        }
        String sign = tokens.take();
        Code value = sign.equals("=") ? choice() : operate(sign.substring(0, 1), left, choice());
        return scope -> {
            target.set(scope, value.run(scope));
            return 0;
        };
    }

    private Code choice() {
        Code condition = binary(0);
        if (!tokens.skip("?")) {
            return condition;
        }
        Code yes = nested();
        tokens.expect(":");
        Code no = nested();
        return scope -> (condition.run(scope) != 0 ? yes : no).run(scope);
    }

    private Code nested() {
        if (++depth > DEEPEST) {
            throw tokens.error("is nested more than " + DEEPEST + " deep");
        }
        Code code = choice();
        depth--;
        return code;
    }

    private Code binary(int level) {
        if (level == OPERATORS.size()) {
            return unary();
        }
        Code code = binary(level + 1);
        while (OPERATORS.get(level).contains(tokens.peek())) {
            code = operate(tokens.take(), code, binary(level + 1));
        }
        return code;
    }

    private static Code operate(String sign, Code left, Code right) {
        return switch (sign) {
            case "||" -> scope -> Values.of(left.run(scope) != 0 || right.run(scope) != 0);
            case "&&" -> scope -> Values.of(left.run(scope) != 0 && right.run(scope) != 0);
            case "==" -> scope -> Values.of(left.run(scope) == right.run(scope));
            case "!=" -> scope -> Values.of(left.run(scope) != right.run(scope));
            case "<" -> sum(left, right, (a, b) -> Values.of(a < b));
            case "<=" -> sum(left, right, (a, b) -> Values.of(a <= b));
            case ">" -> sum(left, right, (a, b) -> Values.of(a > b));
            case ">=" -> sum(left, right, (a, b) -> Values.of(a >= b));
            case "+" -> sum(left, right, (a, b) -> a + b);
            case "-" -> sum(left, right, (a, b) -> a - b);
            case "*" -> sum(left, right, (a, b) -> a * b);
            case "/" -> sum(left, right, (a, b) -> a / divisor(b));
            default -> sum(left, right, (a, b) -> a - b * Math.floor(a / divisor(b)));
        };
    }

    private static Code sum(Code left, Code right, Sum sum) {
        return scope -> Values.number(sum.of(Values.number(left.run(scope)), Values.number(right.run(scope))));
    }

    private static double divisor(double value) {
        if (value == 0) {
            throw new Fault("it divided by 0");
        }
        return value;
    }

    private Code unary() {
        if (tokens.skip("!")) {
            Code operand = unary();
            return scope -> Values.of(operand.run(scope) == 0);
        }
        if (tokens.skip("-")) {
            return operate("-", scope -> 0, unary());
        }
        Code code = atom();
        while (tokens.skip(".")) {
            code = member(code, tokens.word());
        }
        return code;
    }

    private Code atom() {
        String token = tokens.peek();
        if (tokens.skip("(")) {
            Code inner = nested();
            tokens.expect(")");
            return inner;
        }
        if (token.startsWith("'")) {
            return constant(Values.ofText(book.texts.indexOf(tokens.take().substring(1))));
        }
        if (!token.isEmpty() && Tokens.isDigit(token.charAt(0))) {
            return number(tokens.take());
        }
        String word = tokens.word();
        return tokens.skip("(") ? call(word) : named(word);
    }

    private Code number(String digits) {
        try {
            return constant(Values.number(Double.parseDouble(digits)));
        } catch (NumberFormatException | Fault unreadable) {
            throw tokens.error("has " + digits + ", which is not a number up to a million million");
        }
    }

    private static Code constant(double value) {
        return scope -> value;
    }

    private Code named(String word) {
        return switch (word) {
            case "true" -> constant(1);
            case "false", "nothing" -> constant(0);
            case "hero" -> scope -> Values.of(scope.player);
            case "it" -> scope -> Values.of(scope.it);
            case "other" -> scope -> Values.of(scope.other);
            case "world" -> scope -> Values.of(scope.referee.world);
            case "amount" -> scope -> scope.amount;
            case "time" -> scope -> (double) scope.referee.tick / Ticks.PER_SECOND;
            case "saved" -> saved(null);
            default ->
                throw tokens.error("names " + word + "; the names are hero, it, other, world, saved, amount and time");
        };
    }

    private Code call(String name) {
        Vocabulary.Word word = book.words.functions.get(name);
        if (word == null) {
            throw tokens.error(
                    "calls " + name + "; the functions are " + String.join(", ", book.words.functions.keySet()));
        }
        List<Code> given = new ArrayList<>();
        while (!tokens.skip(")")) {
            if (!given.isEmpty()) {
                tokens.expect(",");
            }
            given.add(nested());
        }
        if (given.size() != word.arguments()) {
            throw tokens.error("gives " + name + " " + given.size() + " values, and it takes " + word.arguments());
        }
        Code[] arguments = given.toArray(new Code[0]);
        return scope -> {
            int base = scope.top;
            for (Code argument : arguments) {
                double value = argument.run(scope);
                scope.arguments[scope.top++] = value;
            }
            scope.base = base;
            double result = word.code().run(scope);
            scope.top = base;
            return result;
        };
    }

    private Code member(Code owner, String name) {
        if (name.equals("saved")) {
            return saved(owner);
        }
        Vocabulary.Field field = book.words.fields.get(name);
        if (field != null) {
            return scope -> field.of(scope.referee.entity(owner.run(scope)), scope);
        }
        int slot = book.variables.indexOf(name);
        return new Code.Settable() {
            @Override
            public double run(Scope scope) {
                return scope.referee.entity(owner.run(scope)).get(slot);
            }

            @Override
            public void set(Scope scope, double value) {
                scope.referee.entity(owner.run(scope)).set(slot, value);
            }
        };
    }

    /** A number in the player's progress: his own, or one about a thing. */
    private Code saved(@Nullable Code owner) {
        tokens.expect(".");
        String name = tokens.word();
        return new Code.Settable() {
            @Override
            public double run(Scope scope) {
                return scope.player.progress.number(key(scope));
            }

            @Override
            public void set(Scope scope, double value) {
                scope.player.progress.set(key(scope), Values.number(value));
            }

            private String key(Scope scope) {
                return owner == null
                        ? name
                        : Scope.thing(scope.referee.entity(owner.run(scope)))
                                        .plan
                                        .name() + "." + name;
            }
        };
    }
}
