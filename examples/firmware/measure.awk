# Reads QEMU's log of every instruction. For each function named look_up_*, prints the most
# instructions and bytes of stack that one call took, its callees included.

function hex(digits,    value, i) {
    for (i = 1; i <= length(digits); i++)
        value = value * 16 + index("0123456789abcdef", substr(digits, i, 1)) - 1
    return value
}

/^Trace/ { symbol = $NF }

/^R12=/ {
    sp = hex(substr($2, 5))
    if (name == "" && match(symbol, /look_up_(guess|reply|deck_odds)/)) {
        name = substr(symbol, RSTART, RLENGTH)
        top = sp
        caller = hex(substr($3, 5)) - 1
        steps = 0
    }
    if (name == "") next
    if (hex(substr($4, 5)) != caller) {
        if (++steps > instructions[name]) instructions[name] = steps
        if (top - sp > stack[name]) stack[name] = top - sp
        next
    }
    # These come last, and a hundred of them cover every path.
    if (name == "look_up_guess" && ++guesses == 100) exit
    name = ""
}

END {
    for (name in instructions) {
        printf "%s: %d instructions, %d bytes of stack\n", name, instructions[name], stack[name]
        passed += stack[name] <= budget
    }
    exit passed != 3
}
