#include "ui/collection/surveyor.h"

namespace lowbit {
namespace {

constexpr RecordIndex verdictBatch = 4000;
constexpr RecordIndex gradeBatch = 1000;
constexpr int gradeMilliseconds = 100;

} // namespace

Surveyor::Surveyor(const Document& document) : document_(&document) {
    connect(document_, &Document::sourceChanged, this, &Surveyor::restart);
    connect(document_, &Document::recordsAppended, this, &Surveyor::surveyNext);
    connect(document_, &Document::changesChanged, this, [this] {
        surveyChanged();
        surveyNext();
    });
}

Surveyor::Facts Surveyor::factsOf(RecordIndex index) const {
    const auto& puzzles = document_->contents().changes.puzzles;
    if (const auto changed = puzzles.find(index); changed != puzzles.end()) {
        const auto known = ofChanged_.find(changed->position.clues.bytes());
        return known == ofChanged_.end() ? Facts{} : known->second;
    }
    return index < judged() && document_->contents().isReadable(index) ? ofRecords_[index]
                                                                       : Facts{};
}

bool Surveyor::hasAllVerdicts() const {
    return document_->source().complete && judged() == document_->source().records.size();
}

void Surveyor::setPaused(bool paused) {
    paused_ = paused;
    records_.cancel();
    busy_ = false;
    surveyNext();
    emit progressed();
}

void Surveyor::restart() {
    ofRecords_ = {};
    graded_ = 0;
    ofChanged_.clear();
    setPaused(false);
    surveyChanged();
}

std::vector<Surveyor::Facts> Surveyor::survey(const std::vector<Grid>& puzzles,
                                              const Cancelled& cancelled) {
    std::vector<Facts> facts;
    for (const Answer& answer : solveAll(puzzles, {.limit = 2, .cancelled = cancelled}))
        facts.push_back({verdictOf(puzzles[facts.size()], answer)});
    return facts;
}

/// Grades in order, and drops the facts that it has not reached by the deadline.
void Surveyor::grade(std::vector<Facts>& facts, const std::vector<Grid>& puzzles,
                     const Cancelled& cancelled, QDeadlineTimer deadline) {
    std::size_t done = 0;
    for (; done < facts.size() && (done == 0 || !deadline.hasExpired()); ++done) {
        facts[done].graded = true;
        if (facts[done].verdict == Verdict::Unique && !puzzles[done].blanks().empty()) {
            facts[done].grade = gradeOf(puzzles[done], cancelled);
            facts[done].beyondLogic = !facts[done].grade;
        }
    }
    facts.resize(done);
}

void Surveyor::surveyNext() {
    const Collection& records = document_->source().records;
    const bool judging = judged() < records.size();
    const bool mayRun =
        judged() == 0 || document_->source().complete; // Loading has the spare core first.
    if (busy_ || paused_ || !mayRun || isFinished() || !document_->contents().isCollection())
        return;
    const RecordIndex first = judging ? judged() : graded_;
    const RecordIndex end = std::min(records.size(), first + (judging ? verdictBatch : gradeBatch));
    std::vector<Grid> puzzles;
    for (RecordIndex index = first; index < end; ++index)
        puzzles.push_back(records.clues(index));
    std::vector<Facts> known(ofRecords_.begin() + first,
                             ofRecords_.begin() + (judging ? first : end));

    busy_ = true;
    records_.start([this, first, judging, puzzles = std::move(puzzles),
                    known = std::move(known)](const Worker::Job& job) {
        std::vector<Facts> facts = judging ? survey(puzzles, job.cancellation()) : known;
        if (!judging)
            grade(facts, puzzles, job.cancellation(), QDeadlineTimer(gradeMilliseconds));
        job.reply([this, first, judging, facts = std::move(facts)] {
            ofRecords_.resize(std::max(ofRecords_.size(), first + facts.size()));
            std::ranges::copy(facts, ofRecords_.begin() + first);
            graded_ += judging ? 0 : static_cast<RecordIndex>(facts.size());
            busy_ = false;
            surveyNext();
            emit progressed();
        });
    });
}

void Surveyor::surveyChanged() {
    std::vector<Grid> puzzles;
    for (const Puzzle& puzzle : document_->contents().changes.puzzles)
        if (!ofChanged_.contains(puzzle.position.clues.bytes()))
            puzzles.push_back(puzzle.position.clues);
    if (puzzles.empty() || !document_->contents().isCollection())
        return;
    changed_.start([this, puzzles = std::move(puzzles)](const Worker::Job& job) {
        std::vector<Facts> facts = survey(puzzles, job.cancellation());
        grade(facts, puzzles, job.cancellation(), QDeadlineTimer::Forever);
        job.reply([this, puzzles, facts] {
            for (std::size_t index = 0; index < puzzles.size(); ++index)
                ofChanged_[puzzles[index].bytes()] = facts[index];
            emit progressed();
        });
    });
}

} // namespace lowbit
