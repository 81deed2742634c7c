#include <fmt/ranges.h>

#include <unordered_map>

#include "engine/present/answer.hpp"
#include "engine/report/sections.hpp"

namespace compat::report {
namespace {

// A row of a matrix: a candidate, or a group of the fleet.
struct Subject {
  std::string gpu;
  const Judged* judged;
  const Group* group = nullptr;
  size_t group_number = 0;
};

bool is_verified(const Subject& subject, const Answer& answer) {
  if (!subject.group || !is_green(answer.verdict)) return false;
  const Build& build = answer.choice->build();
  return std::ranges::all_of(subject.judged->machine.gpus, [&](const Gpu& gpu) {
    return std::ranges::contains(subject.group->proofs, Proof{gpu.name, build.package, build.version.text(),
                                                              build.variant, name(build.channel)});
  });
}

Mark mark_of(const Fit& cell) {
  const Answer& answer = cell.answer;
  Mark mark{cell.outcome(), name(answer.verdict), cell.is_met() ? build_title(answer.choice->build()) : ""};
  if (cell.rate > answer.verdict) mark.word = cell.rate == Verdict::fails ? "too slow" : "rate unknown";
  return mark;
}

class Matrices {
 public:
  Matrices(const Report& report, Audience audience, Cited& cited)
      : report_(report), audience_(audience), cited_(cited) {}

  std::vector<Table> tables() {
    using Kind = Column::Kind;
    Table offered = matrix("matrix", "Candidates by workload", {{"gpu", "GPU"}});
    for (const Offer& offer : report_.offers)
      add_row(offered, {offer.candidate->name, offer.judged}, {offer.candidate->name});
    Table owned = matrix(
        "fleet_matrix", "Fleet by workload",
        {{"gpu", "GPU"}, {"group", "Group", Kind::count}, {"driver", "Driver"}, {"machines", "Machines", Kind::count}});
    for (const GroupReview& review : report_.groups) {
      const Machine& machine = review.group->machine;
      const Subject subject{gpus_text(machine), review.now, review.group, owned.rows.size() + 1};
      const std::string os = machine.os_or_default() == Os::gnu_linux ? "" : " on " + os_title(*machine.os);
      add_row(owned, subject,
              {subject.gpu, count_number(subject.group_number), driver_text(machine) + os,
               count_number(review.group->hosts.size())});
    }
    std::vector<Table> all;
    if (audience_ != Audience::program) {
      all.push_back(std::move(offered));
      all.push_back(std::move(owned));
    }
    all.push_back(std::move(audience_ == Audience::reader ? notes_ : cells_));
    return all;
  }

 private:
  Table matrix(const char* key, const char* title, std::vector<Column> columns) const {
    for (const Workload& workload : report_.inputs.workloads)
      columns.push_back({workload.name, workload.name, Column::Kind::workload});
    return {key,
            title,
            std::move(columns),
            {},
            "✓ runs: native code. ! runs-jit: works after a slow first start. ? unknown: a deciding fact is missing. "
            "✗ unreliable, cpu-only, fails or too slow: do not count on it.",
            true};
  }

  void add_row(Table& table, const Subject& subject, Values row) {
    Advisors advisors(report_.catalog, subject.judged->machine);
    for (size_t i = 0; i < subject.judged->cells.size(); ++i) {
      const Fit& cell = subject.judged->cells[i];
      const Workload& workload = report_.inputs.workloads[i];
      Mark mark = mark_of(cell);
      if (audience_ != Audience::terminal) {
        CellWords words = words_of(cell, workload, advisors.of(workload));
        cited_.insert(words.sources.begin(), words.sources.end());
        if (audience_ == Audience::reader) {
          mark.note = note_for(subject, workload, cell, mark, std::move(words));
        } else {
          add_cell(subject, workload, cell, std::move(words));
        }
      }
      if (audience_ != Audience::program) row.emplace_back(std::move(mark));
    }
    table.rows.push_back(std::move(row));
  }

  std::string evidence(const Subject& subject, const Answer& answer) const {
    if (!answer.choice || answer.verdict == Verdict::unknown) return "";
    return name(is_verified(subject, answer) ? Grade::verified : evidence_grade(*answer.choice, report_.catalog));
  }

  const std::string& install_text(const Answer& answer) {
    const auto [entry, is_new] = installs_.try_emplace(is_green(answer.verdict) ? answer.choice->stack : Stack());
    if (is_new && !entry->first.empty()) entry->second = install_command(entry->first);
    return entry->second;
  }

  // Cells that say the same share one note.
  size_t note_for(const Subject& subject, const Workload& workload, const Fit& cell, const Mark& mark,
                  CellWords words) {
    const std::string& install = install_text(cell.answer);
    const std::string grade = evidence(subject, cell.answer);
    const auto [entry, is_new] =
        note_numbers_.try_emplace(fmt::format("{}\n{}\n{}\n{}\n{}\n{}", workload.name, mark.word, install, grade,
                                              words.reason, fmt::join(words.assumptions, "\n")),
                                  notes_.rows.size() + 1);
    if (is_new) {
      notes_.rows.push_back({count_number(entry->second), Strings(), workload.name, Mark{mark.tone, mark.word},
                             std::move(words.reason), text_or_nothing(install), std::move(words.assumptions),
                             text_or_nothing(grade)});
    }
    add_once(std::get<Strings>(notes_.rows[entry->second - 1][1]), subject.gpu);
    return entry->second;
  }

  void add_cell(const Subject& subject, const Workload& workload, const Fit& cell, CellWords words) {
    const Answer& answer = cell.answer;
    const Machine& machine = subject.judged->machine;
    const Source source = words.sources.empty() ? Source() : report_.catalog.source(words.sources.front());
    cells_.rows.push_back({subject.gpu, workload.name, Mark{answer.verdict, name(answer.verdict)}, cell.is_met(),
                           subject.group ? Value(count_number(subject.group_number)) : Value(),
                           subject.group ? Value(count_number(subject.group->hosts.size())) : Value(),
                           machine.driver ? Value(machine.driver->text()) : Value(), name(machine.os_or_default()),
                           answer.choice ? Value(answer.choice->build().spec().text()) : Value(),
                           text_or_nothing(install_text(answer)), std::move(words.reason), std::move(words.assumptions),
                           text_or_nothing(evidence(subject, answer)),
                           text_or_nothing(source.url.empty() ? source.title : source.url)});
  }

  const Report& report_;
  Audience audience_;
  Cited& cited_;
  std::map<Stack, std::string> installs_;
  std::unordered_map<std::string, size_t> note_numbers_;
  Table notes_{"notes",
               "Notes on the cells",
               {{"note", "Note", Column::Kind::count},
                {"gpu", "GPU", Column::Kind::names},
                {"workload", "Workload"},
                {"verdict", "Verdict"},
                {"reason", "Reason"},
                {"install", "Install", Column::Kind::code},
                {"assumptions", "Assumptions", Column::Kind::lines},
                {"evidence", "Evidence"}}};
  Table cells_{"cells",
               "Every cell",
               {{"gpu", "GPU"},
                {"workload", "Workload"},
                {"verdict", "Verdict"},
                {"meets_needs", "Meets needs"},
                {"group", "Fleet group", Column::Kind::count},
                {"machines", "Machines", Column::Kind::count},
                {"driver", "Driver"},
                {"os", "OS"},
                {"build", "Build"},
                {"install", "Install", Column::Kind::code},
                {"reason", "Reason"},
                {"assumptions", "Assumptions", Column::Kind::lines},
                {"evidence", "Evidence"},
                {"source", "Source", Column::Kind::link}}};
};

}  // namespace

Section matrix_section(const Report& report, Audience audience, Cited& cited) {
  return {"", "What runs where", {}, Matrices(report, audience, cited).tables()};
}

}  // namespace compat::report
