#include "app/cli/input.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/judge/suite_reader.h"
#include "core/wording/file_text.h"

#include <QFileInfo>

namespace lowbit::cli {
namespace {

constexpr auto outputIsInput = ": the output goes to this same file; write to another";

QString complaintAbout(const ReadError& error, const QString& name) {
    QString text =
        QString("%1:%2: %3").arg(name, QString::number(error.line), FileText::describe(error));
    if (error.cause == ReadError::Cause::TwoReadings)
        text += "; choose one with --read-as";
    else if (!error.choices().isEmpty())
        text += "; to read it anyway, add --read-as " + error.choices().join(" or --read-as ");
    return text;
}

QString adviceOn(const Remark& remark) {
    if (remark.kind == Remark::Kind::Alphabet)
        return "; choose with --read-as " + remark.text.split(u' ').join(" or --read-as ");
    return remark.hasOtherReading() ? "; --every-grid reads every grid as a puzzle" : "";
}

QStringList notesOn(const Remarks& remarks, const QString& name) {
    QStringList notes;
    for (const Remark& remark : remarks.list)
        notes << QString("%1:%2: note: %3")
                         .arg(name, QString::number(remark.line), FileText::describe(remark)) +
                     adviceOn(remark);
    return notes;
}

} // namespace

Input::Input(QStringList files, ReadOptions options, Wanted wanted)
    : waiting_(files.isEmpty() ? QStringList{"-"} : std::move(files)), options_(std::move(options)),
      wanted_(wanted) {}

bool Input::openNext(Batch& batch) {
    name_ = waiting_.takeFirst();
    const bool isStdin = name_ == u"-";
    file_.close();
    typed_ = isStdin && isTerminal(stdin);
    if (isStdin)
        name_ = "stdin";
    else
        file_.setFileName(name_);
    if (!(isStdin ? file_.open(stdin, QIODevice::ReadOnly) : file_.open(QIODevice::ReadOnly))) {
        batch.complaints << name_ + ": " + file_.errorString();
        return false;
    }
    // If the output goes to the input file, the program would read its own output for ever.
    if (isStandardOutput(file_.handle())) {
        batch.complaints << name_ + outputIsInput;
        return false;
    }
    const bool isPipe = file_.isSequential() && !typed_;
    ReadOptions options = options_;
    options.typed = typed_;
    options.answersAtOnce = isPipe && wanted_ > Wanted::Everything;
    textLines_ = 0;
    readFromFile_ = 0;
    if (wanted_ == Wanted::WholeText)
        options.account = [this](LineNumber, LineRole role) {
            textLines_ += role == LineRole::Comment || role == LineRole::Text ? 1 : 0;
        };
    if (isPipe)
        reader_.emplace(pipe_.emplace(file_.handle()), options);
    else
        reader_.emplace(file_, options);
    return true;
}

QStringList Input::notesOnFile() const {
    QStringList notes = notesOn(reader_->remarks(), name_);
    if (textLines_ > 0)
        notes << name_ + ": note: comments and other text around the puzzles are left out";
    return notes;
}

bool Input::read(Batch& batch, std::size_t size) {
    batch.records.clear();
    batch.lines.clear();
    batch.complaints.clear();
    batch.notes.clear();
    batch.startsOutput = !anyRecord_;
    if (!reader_ && waiting_.isEmpty())
        return false;
    if (!reader_ && !openNext(batch))
        return true;

    if (wanted_ == Wanted::BareClues && !typed_)
        reader_->nextLines(batch.lines, size);
    if (batch.lines.empty())
        reader_->nextBatch(batch.records, typed_ ? 1 : size);
    if (batch.size() == 0) {
        batch.notes = notesOnFile();
        reader_.reset();
    }
    for (const Record& record : batch.records) {
        if (record.error)
            batch.complaints << complaintAbout(*record.error, name_);
        textLines_ -= record.titleLine != 0 ? 1 : 0;
    }
    if (!batch.complaints.isEmpty())
        std::erase_if(batch.records, [](const Record& record) {
            return record.error && record.error->cause == ReadError::Cause::NoPuzzle;
        });
    batch.fileName = name_;
    batch.earlierInFile = std::exchange(readFromFile_, readFromFile_ + batch.size());
    anyRecord_ |= batch.size() > 0;
    return true;
}

void openForReading(QFile& file, const QString& name) {
    if (name != u"-")
        file.setFileName(name);
    if (!(name == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Failure(name + ": " + file.errorString());
}

std::vector<Grid> puzzlesIn(const QString& name, const ReadOptions& options) {
    QFile file;
    openForReading(file, name);
    Remarks remarks;
    const std::variant<Suite, ReadError> read = readSuite(file, options, &remarks);
    for (const QString& note : notesOn(remarks, name))
        complain(note);
    if (const auto* error = std::get_if<ReadError>(&read))
        throw Failure(complaintAbout(*error, name));
    return std::get<Suite>(read).puzzles;
}

void refuseOutputTo(const QString& path) {
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
                          isStandardOutput(file.handle()))
        throw Failure(path + outputIsInput);
}

} // namespace lowbit::cli
