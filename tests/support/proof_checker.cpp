#include "tests/support/proof_checker.h"

#include <QJsonArray>

#include <map>
#include <set>
#include <stdexcept>

namespace lowbit {
namespace {

using Marks = ProofChecker::Marks;
using Cells = std::set<std::size_t>;

/// The statement that a cell is, or is not, a digit.
struct Fact {
    std::size_t cell;
    std::size_t digit;
    bool is;

    Fact opposite() const { return {cell, digit, !is}; }
    friend auto operator<=>(const Fact&, const Fact&) = default;
};
using Facts = std::set<Fact>;

void require(bool condition, const std::string& fault) {
    if (!condition)
        throw std::runtime_error(fault);
}

/// The cells of each unit: nine rows, then nine columns, then nine boxes.
const std::array<Cells, 27> units = [] {
    std::array<Cells, 27> all;
    for (std::size_t cell = 0; cell < 81; ++cell)
        for (const std::size_t unit : {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3})
            all[unit].insert(cell);
    return all;
}();

bool sees(std::size_t a, std::size_t b) {
    return a != b &&
           (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3));
}

Fact factOf(const QJsonValue& cell, const QJsonValue& digit, bool is) {
    const QByteArray name = cell.toString().toLatin1();
    return {static_cast<std::size_t>((name[1] - '1') * 9 + name[3] - '1'),
            static_cast<std::size_t>(digit.toInt()), is};
}

Facts resultsOf(const QJsonObject& deduction) {
    Facts results;
    for (const bool is : {true, false})
        for (const QJsonValue item : deduction[is ? "place" : "eliminate"].toArray())
            results.insert(factOf(item[0], item[1], is));
    return results;
}

Cells placesIn(const Marks& marks, std::size_t unit, std::size_t digit) {
    Cells places = units[unit];
    std::erase_if(places, [&](std::size_t cell) { return !marks[cell][digit]; });
    return places;
}

/// Returns four groups of candidates, each with exactly one true candidate: the digits of the cell
/// of `member`, and the places of its digit in each of its three units. Every returned Fact has the
/// truth value `is`.
std::vector<Facts> groupsOf(const Marks& marks, Fact member, bool is) {
    std::vector<Facts> groups(1);
    for (std::size_t digit = 1; digit <= 9; ++digit)
        if (marks[member.cell][digit])
            groups[0].insert({member.cell, digit, is});
    for (std::size_t unit = 0; unit < 27; ++unit) {
        if (units[unit].contains(member.cell)) {
            groups.emplace_back();
            for (const std::size_t cell : placesIn(marks, unit, member.digit))
                groups.back().insert({cell, member.digit, is});
        }
    }
    return groups;
}

/// Whether some unit in the range has all its places for the digit among the peers of the target.
bool isLockedOut(const Marks& marks, Fact target, std::size_t firstUnit, std::size_t endUnit) {
    for (std::size_t unit = firstUnit; unit < endUnit; ++unit)
        if (const Cells places = placesIn(marks, unit, target.digit);
            !places.empty() &&
            std::ranges::all_of(places, [&](std::size_t cell) { return sees(cell, target.cell); }))
            return true;
    return false;
}

bool seesNakedPair(const Marks& marks, Fact target) {
    for (std::size_t a = 0; a < 81; ++a)
        for (std::size_t b = 0; b < a && marks[a].count() == 2 && marks[a][target.digit]; ++b)
            if (marks[a] == marks[b] && sees(a, b) && sees(a, target.cell) && sees(b, target.cell))
                return true;
    return false;
}

bool isInHiddenPair(const Marks& marks, Fact target) {
    for (std::size_t unit = 0; unit < 27; ++unit) {
        std::set<Cells> pairs;
        for (std::size_t digit = 1; digit <= 9 && units[unit].contains(target.cell); ++digit)
            if (const Cells places = placesIn(marks, unit, digit);
                digit != target.digit && places.size() == 2 && places.contains(target.cell) &&
                !pairs.insert(places).second)
                return true;
    }
    return false;
}

bool seesXWing(const Marks& marks, Fact target) {
    for (const bool byRows : {true, false}) {
        const auto crossingOf = [&](std::size_t cell) { return byRows ? cell % 9 : cell / 9; };
        std::set<Cells> pairs;
        for (std::size_t line = byRows ? 0 : 9; line < (byRows ? 9U : 18U); ++line) {
            Cells crossings;
            for (const std::size_t cell : placesIn(marks, line, target.digit))
                crossings.insert(crossingOf(cell));
            if (!units[line].contains(target.cell) && crossings.size() == 2 &&
                crossings.contains(crossingOf(target.cell)) && !pairs.insert(crossings).second)
                return true;
        }
    }
    return false;
}

bool followsByPattern(Marks marks, const QString& technique, const Facts& premises, Fact fact) {
    for (const Fact premise : premises) {
        require(!premise.is, "A pattern rests on a true line");
        marks[premise.cell].reset(premise.digit);
    }
    return !fact.is && ((technique == "pointing" && isLockedOut(marks, fact, 18, 27)) ||
                        (technique == "claiming" && isLockedOut(marks, fact, 0, 18)) ||
                        (technique == "naked-pair" && seesNakedPair(marks, fact)) ||
                        (technique == "hidden-pair" && isInHiddenPair(marks, fact)) ||
                        (technique == "x-wing" && seesXWing(marks, fact)));
}

/// Returns whether `fact` follows directly from `premises`. "The cell is d" follows if the premises
/// rule out the cell's other digits, or the other places for d in a unit. "The cell is not d"
/// follows from one premise, which puts another digit in the cell, or puts d in a peer.
bool followsByRule(const Marks& marks, Facts premises, Fact fact) {
    if (fact.is) {
        const bool citesItself = !premises.insert(fact.opposite()).second;
        return !citesItself && std::ranges::count(groupsOf(marks, fact, false), premises) > 0;
    }
    if (premises.size() != 1)
        return false;
    const Fact cause = *premises.begin();
    return cause.is &&
           (cause.cell == fact.cell ? cause.digit != fact.digit
                                    : cause.digit == fact.digit && sees(cause.cell, fact.cell));
}

/// Checks one proof, and throws std::runtime_error at the first fault.
class ProofReader {
public:
    explicit ProofReader(const Marks& marks) : marks_(&marks) {}

    void checkDeduction(const QJsonObject& deduction) {
        std::vector<QJsonArray> cases;
        for (const QJsonValue line : deduction["proof"].toArray()) {
            if (line["assume"].toBool())
                cases.emplace_back();
            require(!cases.empty(), "The proof does not start with an assumption");
            cases.back().append(line);
        }
        const Facts results = resultsOf(deduction);
        if (cases.size() == 1)
            require(results == Facts{refuted(cases[0], {})},
                    "The contradiction shows something else");
        else
            checkCases(cases, results);
        for (const int id : ids_)
            require(needed_.contains(id), "Line " + std::to_string(id) + " is not needed");
    }

private:
    /// The earlier lines that a line may use, by their ids.
    using Scope = std::map<int, Fact>;

    static Fact factIn(const QJsonValue& line) {
        return factOf(line["cell"], line["digit"], line["is"].toBool());
    }

    void checkCases(const std::vector<QJsonArray>& cases, const Facts& results) {
        Facts assumed;
        for (const QJsonArray& lines : cases) {
            assumed.insert(factIn(lines[0]));
            const Scope scope = checkLines(lines, {}, true);
            for (const Fact result : results)
                require(need(scope, result), "A case does not reach the result");
        }
        require(!assumed.empty(), "There is no proof");
        const Fact first = *assumed.begin();
        require(assumed == Facts{first, first.opposite()} ||
                    std::ranges::count(groupsOf(*marks_, first, true), assumed) > 0,
                "The cases do not cover every possibility");
    }

    /// Checks a proof by contradiction, and returns what it proves: the opposite of its assumption.
    Fact refuted(const QJsonArray& lines, const Scope& outer) {
        require(lines[0]["assume"].toBool(), "A nested proof does not start with an assumption");
        // A chain may assume that a candidate is false, and end by showing that it is true. Such a
        // chain is allowed to continue to that end, even if an earlier line is already a
        // contradiction.
        const Scope scope = checkLines(lines, outer, !lines[0]["is"].toBool());
        const Fact last = factIn(lines.last());
        require(need(scope, last) && need(scope, last.opposite()), "There is no contradiction");
        return factIn(lines[0]).opposite();
    }

    /// Marks the latest line that states the fact as needed. Returns false if there is no such
    /// line.
    bool need(const Scope& scope, Fact fact) {
        const auto found = std::find_if(scope.rbegin(), scope.rend(),
                                        [&](const auto& line) { return line.second == fact; });
        if (found != scope.rend())
            needed_.insert(found->first);
        return found != scope.rend();
    }

    static bool holds(const Scope& scope, Fact fact) {
        return std::ranges::count(scope, fact, &Scope::value_type::second) > 0;
    }

    Scope checkLines(const QJsonArray& lines, Scope scope, bool mayPassAClash) {
        for (const QJsonValue line : lines) {
            const Fact fact = factIn(line);
            require((*marks_)[fact.cell][fact.digit], "A line is about no candidate");
            require(ids_.insert(line["id"].toInt()).second, "An id is used twice");
            Facts premises;
            for (const QJsonValue id : line["from"].toArray()) {
                require(scope.contains(id.toInt()), "A line cites one that it cannot use");
                premises.insert(scope.at(id.toInt()));
                needed_.insert(id.toInt());
            }
            require(line["assume"].toBool()   ? line["id"] == lines[0]["id"]
                    : line["proof"].isArray() ? refuted(line["proof"].toArray(), scope) == fact
                    : line["technique"].isString()
                        ? followsByPattern(*marks_, line["technique"].toString(), premises, fact)
                        : followsByRule(*marks_, premises, fact),
                    "Line " + std::to_string(line["id"].toInt()) + " does not follow");
            require(!holds(scope, fact), "A line says what is known already");
            require(mayPassAClash || !holds(scope, fact.opposite()) ||
                        line["id"] == lines.last()["id"],
                    "The proof goes on after its contradiction");
            scope.emplace(line["id"].toInt(), fact);
        }
        return scope;
    }

    const Marks* marks_;
    std::set<int> ids_;
    std::set<int> needed_;
};

} // namespace

ProofChecker::ProofChecker(const QByteArray& puzzle) {
    marks_.fill(0b1111111110);
    for (std::size_t cell = 0; cell < 81; ++cell)
        if (const char clue = puzzle[static_cast<qsizetype>(cell)]; clue != '.')
            place(cell, static_cast<std::size_t>(clue - '0'));
}

void ProofChecker::place(std::size_t cell, std::size_t digit) {
    marks_[cell].reset();
    for (std::size_t other = 0; other < 81; ++other)
        if (sees(cell, other))
            marks_[other].reset(digit);
}

void ProofChecker::apply(const QJsonObject& deduction) {
    for (const auto [cell, digit, is] : resultsOf(deduction)) {
        if (is)
            place(cell, digit);
        else
            marks_[cell].reset(digit);
    }
}

QString ProofChecker::faultIn(const QJsonObject& deduction) const {
    try {
        ProofReader(marks_).checkDeduction(deduction);
        return {};
    } catch (const std::runtime_error& fault) {
        return fault.what();
    }
}

} // namespace lowbit
