#!/bin/bash
# Times the commands that only read the catalogue, as text and as JSON, beside a program that does nothing.
# usage: tools/benchmarks/why.sh PROGRAM
set -euo pipefail
program=${1:?usage: $0 PROGRAM}
data=$(dirname "$(realpath "$0")")/../../data
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HOME=$scratch

# measure ARGUMENTS...: the median of each, in milliseconds.
measure() {
  local arguments commands=()
  for arguments; do commands+=("$(printf %q "$program") $arguments"); done
  hyperfine --shell=none --ignore-failure --warmup 5 --runs "${RUNS:-200}" --style none \
    --export-json "$scratch/times.json" "${commands[@]}" 2>/dev/null
  jq -r '.results[] | "\(.median * 100000 | round / 100)\t\(.command | sub("^[^ ]* "; ""))"' "$scratch/times.json"
}

questions=(
  "why torch==2.11.0+cu130 --gpu H100"
  "why tensorflow-1.11 --gpu GT710 --os windows"
  "why tensorflow-1.11 --gpu H100 --driver 580.178.04"
  "why torch --gpu GTX1080"
  "why torch --gpu GTX580"
  "why torch --gpu A100 --driver 470.57.02"
  "why vllm --gpu GTX1080"
  "why jax --gpu K80"
  "why keras-2.4 --gpu GTX580"
  "why onnxruntime-gpu==1.18.0 --gpu L4 --cuda 12.2"
)
picks=(
  "pick torch vllm jax>=0.5 --gpu A100 --driver 550.54.14"
  "pick tensorflow torch keras --gpu RTX4090"
  "pick xgboost vllm-0.6.6 torch>=2.8 --gpu A100"
)

echo "The floor, a program that does nothing"
program=/bin/true measure ""
echo "The built-in catalogue"
measure --help "${questions[@]}" "${questions[@]/%/ --json}" "${picks[@]}" "${picks[@]/%/ --json}" \
  list "list --json" "show RTX4090" "show torch" "sql 'SELECT count(*) FROM builds'"
echo "300 questions drawn at random: the median time of each, at some percentiles"
gpus=(GT730 GTX580 K80 GTX970 GTX1080 P100 V100 T4 RTX2080Ti A100 RTX3090 L4 RTX4090 H100 B200 RTX5090 g4dn.xlarge)
facts=("" "" "" "--driver "{418.67,470.57.02,535.104.05,580.65.06} "--os windows" "--python 3.10" "--cuda 12.4")
mapfile -t frameworks < <("$program" sql --json "SELECT framework || ' ' || versions AS line FROM releases
  WHERE platform = 'linux'" | jq -r '.rows[].line')
RANDOM=${SEED:-1}
drawn=()
for _ in {1..300}; do
  read -ra words <<<"${frameworks[RANDOM % ${#frameworks[@]}]}"
  version=${words[1 + RANDOM % (${#words[@]} - 1)]}
  drawn+=("why ${words[0]}-$version --gpu ${gpus[RANDOM % ${#gpus[@]}]} ${facts[RANDOM % ${#facts[@]}]}")
done
RUNS=15 measure "${drawn[@]}" | sort -n | awk '{ slow += $1 > 3 }
  NR == 150 || NR == 270 || NR == 297 || NR == 300 { print NR / 3 "%\t" $0 } END { print slow " take over 3 ms" }'
echo "Peak memory of why, in KiB"
{ /usr/bin/time --quiet --format %M "$program" why tensorflow-1.11 --gpu H100 >/dev/null || true; } 2>&1

echo "With a user's folder that corrects PyTorch, once it is cached"
mkdir "$scratch/mine"
cat >"$scratch/mine/pytorch.yaml" <<'YAML'
format: 1
framework: pytorch
sources: {ours: {grade: measured, title: Tried here}}
corrections: [{when: {versions: 2.4.1}, min_driver: "535", source: ours}]
YAML
COMPAT_DATA=$scratch/mine measure "${questions[@]}"

echo "From an exported file: the same catalogue, then one with ten times the frameworks"
"$program" data export -o "$scratch/same.sqlite"
cp "$scratch/same.sqlite" "$scratch/tenfold.sqlite"
for table in builds:framework releases:framework outlook:framework issues:framework frameworks:id; do
  sqlite3 "$scratch/tenfold.sqlite" "CREATE TEMP TABLE copy AS SELECT * FROM ${table%:*} WHERE ${table#*:} != '';
    $(for _ in {1..9}; do echo "UPDATE copy SET ${table#*:} = ${table#*:} || '+'; INSERT INTO ${table%:*} SELECT * FROM copy;"; done)"
done
for catalog in same tenfold; do
  COMPAT_CATALOG=$scratch/$catalog.sqlite "$program" sql "SELECT count(*) AS builds FROM builds"
  COMPAT_CATALOG=$scratch/$catalog.sqlite measure "${questions[@]:0:4}"
done

echo "Keeping the data"
RUNS=3 measure "data check $data" "data diff builtin $scratch/mine" "data export -o $scratch/out.sqlite"
